"""What `figure` draws: a few boards on their own, with no poster round them."""
