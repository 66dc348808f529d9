in-force = I det här partiet
