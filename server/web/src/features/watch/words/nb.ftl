period-tonight = I kveld
