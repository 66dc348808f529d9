save-copy = Save a copy as a file
save-copy-hint = In case the browser clears your games
