"""A folder for each subject that the window shows. None of them needs Qt."""
