"""A circle of friends: members, evenings and gatherings. It changes only through `decide`."""
