"""What a tutor would say of a syntax error or a crash, and which line they would point at."""
