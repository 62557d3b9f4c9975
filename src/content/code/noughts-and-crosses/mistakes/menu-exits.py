import sys


def menu():
    print()
    print('Enter one of the following options:')
    print('        1 - Play the game')
    print('        2 - Save your score in the leaderboard')
    print('        3 - Load and display the leaderboard')
    print('        q - End the program')
    while True:
        choice = input('1, 2, 3 or q? ').strip().lower()
        if choice == 'q':
            # Wrong: the driver never gets to say goodbye.
            sys.exit()
        if choice in ['1', '2', '3']:
            return choice
        print('That is not one of the options.')
