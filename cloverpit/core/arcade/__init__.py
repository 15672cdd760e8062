"""What joins the games: tickets, achievements and prizes."""
