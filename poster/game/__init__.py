"""Tic-tac-toe itself: the rules, the solution and its proofs. Nothing here draws."""
