"""The menu's ways back to what is stored: Continue, and the list of saved games."""
