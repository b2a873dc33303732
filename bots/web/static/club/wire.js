// The shapes that the server sends, as in bots/web/wire.py. No browser loads this file.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} club
 * @property {string} former
 * @property {number} authority
 * @property {boolean} absent
 * @property {boolean} away
 * @property {boolean} ready
 * @property {boolean} wants_end
 * @property {boolean} muted
 * @property {number | null} deadline
 */

/**
 * @typedef {object} Event
 * @property {number} number
 * @property {number} seat
 * @property {string} verb
 * @property {string} by
 * @property {string[]} cards
 * @property {string} name
 * @property {number} [taker]
 * @property {number} [points]
 * @property {number} [swept]
 * @property {boolean} [burnt]
 * @property {boolean} [out]
 * @property {string} [under]
 * @property {"unbeaten" | "on-top" | "last-card"} [cause]
 * @property {"queen" | "moon"} [moment]
 * @property {boolean} [idle]
 */

/**
 * @typedef {object} Place
 * @property {number} held
 * @property {string[]} up
 * @property {number[]} down
 * @property {number} points
 */

/**
 * @typedef {object} Lying
 * @property {string} card
 * @property {number | null} seat
 */

/**
 * @typedef {object} Board
 * @property {string} caption
 * @property {Place[]} places
 * @property {Lying[]} centre
 * @property {number | null} pile
 * @property {number} stock
 * @property {string | null} needs
 * @property {number | null} passing_to
 * @property {string[]} received
 * @property {Event[]} events
 */

/**
 * @typedef {object} Turn
 * @property {string} ask
 * @property {string[]} notes
 * @property {number} choose
 * @property {string[]} chosen
 * @property {string[]} hint
 * @property {string[]} may_queue
 * @property {string} queued
 * @property {boolean} is_needed
 */

/**
 * @typedef {object} Offer
 * @property {string} label
 * @property {boolean} on
 * @property {Record<string, number | boolean>} options
 */

/**
 * @typedef {object} Lobby
 * @property {number | null} author
 * @property {number} capacity
 * @property {number} club_players
 * @property {number[]} club_player_counts
 * @property {Offer[]} offers
 * @property {number[]} turn_choices
 * @property {number | null} fill_at
 * @property {string[]} invited
 * @property {string[]} declined
 */

/**
 * @typedef {object} Link
 * @property {string} title
 * @property {string} url
 */

/**
 * @typedef {object} Said
 * @property {number | null} seat
 * @property {string} name
 * @property {string} text
 * @property {boolean} gesture
 * @property {number} at
 */

/**
 * @typedef {object} Word
 * @property {number | null} seat
 * @property {string} name
 * @property {string} to
 * @property {string} text
 */

/**
 * @typedef {object} Summary
 * @property {string} headline
 * @property {string[]} story
 * @property {string[]} moments
 */

/**
 * @typedef {object} View
 * @property {string} code
 * @property {number} version
 * @property {"lobby" | "playing" | "interval" | "afterword" | "closed"} phase
 * @property {number | null} seat
 * @property {number} decision
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {number[][]} results
 * @property {boolean} keeps_tally
 * @property {[string, number][]} losses_of_the_gone
 * @property {string} game
 * @property {string} title
 * @property {"live" | "days"} pace
 * @property {string} level
 * @property {Record<string, number | boolean>} options
 * @property {number} turn_seconds
 * @property {number} now
 * @property {number} deal
 * @property {number} moves
 * @property {number} seen
 * @property {number[]} to_move
 * @property {Seat[]} seats
 * @property {string[]} may
 * @property {string[]} notes
 * @property {Said[]} talk
 * @property {boolean} can_be_called
 * @property {boolean} timed_out
 * @property {string} announcement
 * @property {number} announced_at
 * @property {string[]} about
 * @property {Link[]} invite
 * @property {string} invite_note
 * @property {Lobby | null} lobby
 * @property {Board | null} board
 * @property {Turn | null} turn
 * @property {Summary | null} summary
 * @property {number | null} next_deal_at
 * @property {Word[]} words
 */

/**
 * A table in a list.
 * @typedef {object} Entry
 * @property {string} code
 * @property {string} game
 * @property {string} title
 * @property {boolean} your_turn
 * @property {string[]} standing
 * @property {string[]} company
 */

/**
 * @typedef {object} Deal
 * @property {string[]} facts
 * @property {string[]} about
 * @property {string[][]} log
 * @property {Summary | null} summary
 * @property {boolean} may_review
 */

/**
 * @typedef {object} Position
 * @property {string[]} names
 * @property {{groups: string[][], points: number}[]} places
 * @property {{card: string, seat: number | null}[]} centre
 * @property {number | null} pile
 * @property {number} stock
 * @property {number | null} to_move
 * @property {string} told
 */

/**
 * @typedef {object} Retry
 * @property {{move: string, cards: string[], label: string}[]} moves
 * @property {string} verb
 * @property {string[]} among
 * @property {number} choose
 */

/**
 * @typedef {object} Decision
 * @property {number} number
 * @property {string} mark
 * @property {string} title
 * @property {string} faced
 * @property {string} played
 * @property {string[]} cards
 * @property {string[]} answer
 * @property {string[]} best
 * @property {Retry | null} retry
 */

/**
 * @typedef {object} Review
 * @property {"ready" | "waiting" | "delayed"} state
 * @property {string} title
 * @property {number} seat
 * @property {string[]} notes
 * @property {Position[]} positions
 * @property {Decision[]} decisions
 * @property {number[]} told
 * @property {number} first_play
 * @property {number[]} neighbours
 * @property {boolean} may_show
 */

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {string} language
 * @property {boolean} has_account
 * @property {boolean} has_messenger
 * @property {boolean} profile
 * @property {number} backup_days
 * @property {number} authority
 * @property {number} games
 * @property {string[][]} figures
 * @property {{id: number, name: string, games: number, authority: number, muted: boolean}[]} partners
 * @property {number} games_to_be_partners
 * @property {string} zone
 * @property {string[]} zones
 * @property {number[]} quiet
 * @property {number[][]} quiet_choices
 * @property {boolean | null} forced_moves
 */

/**
 * @typedef {object} Accounts
 * @property {{id: number, name: string, is_home: boolean | null}[]} accounts
 * @property {boolean | null} mail
 * @property {{id: number, device: string, way: string, began: number, is_this: boolean}[]} sessions
 */

export {};
