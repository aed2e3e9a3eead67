from game.cli import main

# A spawned worker imports this module again.
if __name__ == "__main__":
    main()
