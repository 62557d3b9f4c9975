function: advance_flat
practice: true
says: Read from one list, and write to another
