"""The end screen, which games and drills share. Each fills it with the parts that fit."""
