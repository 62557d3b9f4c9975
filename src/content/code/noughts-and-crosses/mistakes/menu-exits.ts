import type { Keyboard, Printer } from "#lib/engines/io.ts";

export async function menu(io: Printer & Keyboard): Promise<string> {
  io.print();
  io.print("Enter one of the following options:");
  io.print("        1 - Play the game");
  io.print("        2 - Save your score in the leaderboard");
  io.print("        3 - Load and display the leaderboard");
  io.print("        q - End the program");
  while (true) {
    const choice = (await io.input("1, 2, 3 or q? ")).trim().toLowerCase();
    if (choice === "q") {
      // Wrong: the driver never gets to say goodbye.
      throw new Error("The program was ended from inside menu.");
    }
    if (["1", "2", "3"].includes(choice)) {
      return choice;
    }
    io.print("That is not one of the options.");
  }
}
