period-tonight = Tonight
