save-copy = Lagre en kopi som fil
save-copy-hint = I tilfelle nettleseren sletter spillene
