"""The slow measurements of a checkpoint. Each is stored under the weights, the data and the code that made it."""
