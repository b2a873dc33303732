"""All the SQL: the database, its migrations, and a module for each subject."""
