"""The code that carries each operation out, shared by the commands, the API and the console."""
