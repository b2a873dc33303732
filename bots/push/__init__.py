"""The club by Web Push: notices in the browsers of people with no chat."""
