## Each game words its own: a label, what it means when on (-about), and how a table with it
## switched the other way from the standard is told (-differs).

house-rules = House rules
house-rules-are = House rules: { $rules }
house-rules-many = Several house rules apply: see ⋯ → { this-deal }.
house-rules-none = Standard rules
