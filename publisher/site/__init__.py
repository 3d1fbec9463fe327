"""The club's static web site."""
