period-tonight = I kväll
