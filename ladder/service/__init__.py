"""The code that carries each request out, shared by the commands, the API and the console."""
