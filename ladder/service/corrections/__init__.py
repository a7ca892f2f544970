"""Planning a job again, and telling what that changed."""
