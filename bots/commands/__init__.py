"""The subcommands of `cardclub`, one module each."""
