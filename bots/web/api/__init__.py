"""The API's routes, for someone who is signed in."""
