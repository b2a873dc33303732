"""Works out, within a transaction, what each chat is owed."""
