"""What text play shows when it is asked, in place of the game."""
