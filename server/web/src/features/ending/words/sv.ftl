save-copy = Spara en kopia som fil
save-copy-hint = Om webbläsaren skulle rensa partierna
