"""What the two pictures of the game's graph share: the order of the boards, their tiles and their links."""
