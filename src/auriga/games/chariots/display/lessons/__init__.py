"""The tutorial: five short lessons, each with a goal."""
