// Written by `python -m tests.wire_types` from bots/web/wire/.
export interface Seat { name: string; portrait: string; club: boolean; former: string; authority: number; absent: boolean; away: boolean; ready: boolean; wants_end: boolean; holiday_until: string | null; has_stand_in: boolean; wants_stand_in: boolean; nudged: boolean; deadline: number | null }
export interface Bystander { person: number; name: string; portrait: string }
export interface TableWatcher { person: number; name: string; portrait: string; next: boolean }
export interface Zone { kind: "hand" | "up" | "down" | "passed" | "trick" | "taken" | "pile" | "stock" | "burnt"; seat: number | null; size: number; cards: Array<string>; slots: Array<number>; points: number; marked: Array<string> }
export interface Shift { kind: "played" | "turned" | "drawn" | "passed" | "laid" | "taken" | "burnt"; source: string; target: string; size: number; cards: Array<string>; slot: number | null; points: number; moment: string; banner: string }
export interface Event { number: number; seat: number; shifts: Array<Shift>; told: string; outcome: string; out: boolean; idle: boolean; swing: Array<number> }
export interface Sign { glyph: "left" | "right" | "across" | "nowhere" | "heart" | "broken" | "reset" | "clear" | "burn" | "again" | "bonus"; text: string }
export interface Board { zones: Record<string, Zone>; events: Array<Event>; made_for_you: Array<[number, string]>; remarks: Array<string> }
export interface Turn { ask: string; notes: Array<string>; guidance: Array<string>; was_taken_back: boolean; choose: number; chosen: Array<string>; hint: Array<string>; may_queue: Array<string>; queued: string; habits: Record<string, string>; labels: Record<string, string>; barred: Record<string, Array<string>>; target: string | null; is_needed: boolean }
export interface Nudging { moment: number; label: string; about: Array<string>; message: string; link: string }
export interface Pick { option: string; value: number; setting: number | boolean | string; label: string; about: string; on: boolean }
export interface Choices { lengths: Array<Array<Pick>>; house_rules: Array<Pick> }
export interface Lobby { author: number | null; capacity: number; club_players: number; club_player_counts: Array<number>; choices: Choices; picks_note: string; turn_choices: Array<number>; fill_at: number | null; invited: Array<string>; declined: Array<string> }
export interface InviteLink { title: string; url: string }
export interface TalkLine { seat: number | null; person: number | null; own: boolean; name: string; text: string; gesture: boolean; at: number }
export interface Word { seat: number | null; name: string; to: string; text: string }
export interface Summary { headline: string; story: Array<string>; moments: Array<string>; laid_out: Array<string> }
export interface TablesCircle { code: string; name: string; may_call: boolean; has_called: boolean }
export interface OtherTable { code: string; names: Array<string>; caption: string }
export interface TablesGathering { playing: Array<OtherTable> }
export interface View { version: number; phase: "lobby" | "playing" | "interval" | "afterword" | "closed"; scores: Array<number>; results: Array<Array<number>>; target: number | null; keeps_tally: boolean; losses_of_the_gone: Array<[string, number]>; game: string; title: string; caption: string; purpose: "lesson" | "daily" | "handed" | null; shared_deal: number | null; pace: "live" | "days"; level: "novice" | "regular" | "master"; options: Record<string, number | boolean | string>; house_rules: string; turn_seconds: number; now: number; deal: number; moves: number; to_move: Array<number>; seats: Array<Seat>; watchers: Array<TableWatcher>; zones: Record<string, Zone>; signs: Array<Sign>; powers: Record<string, Sign>; first_event: number; events: Array<Event>; invite_note: string; lobby: Lobby | null; next_deal_at: number | null; code: string; seat: number | null; decision: number; hand: Array<string>; legal: Array<string>; may: Array<"join" | "decline" | "arrange" | "start" | "keep" | "next" | "hint" | "away" | "back" | "tea" | "end-tea" | "nudge" | "end" | "stand-in" | "leave" | "gesture" | "talk" | "words" | "again" | "review" | "watch" | "stop-watching" | "be-next" | "send-away" | "call" | "keep-company">; seen: number; has_moved: boolean; notes: Array<string>; announcement: string; announced_at: number; talk: Array<TalkLine>; words: Array<Word>; muted: Array<number>; muted_people: Array<number>; voices: Array<Bystander>; watching: TableWatcher | null; place: string; circle: TablesCircle | null; gathering: TablesGathering | null; onward: string; can_be_called: boolean; timed_out: boolean; about: Array<string>; invite: Array<InviteLink>; board: Board | null; turn: Turn | null; nudging: Nudging | null; summary: Summary | null }
export interface Deal { facts: Array<string>; about: Array<string>; log: Array<Array<string>>; summary: Summary | null; may_review: boolean }
export interface Game { name: string; emblem: Array<string>; order: Array<string>; has_lesson: boolean }
export interface OpenPosition { names: Array<string>; portraits: Array<string>; zones: Array<Zone>; headings: Record<string, string>; to_move: number | null; told: string }
export interface Alternative { move: string; cards: Array<string>; label: string }
export interface Fact { text: string; cards: Array<string> }
export interface Retry { moves: Array<Alternative>; verb: string; among: Array<string>; choose: number; zones: Array<Zone>; passing: Array<string>; background: Array<Fact> }
export interface TryReply { is_good: boolean; mark: string; title: string; lines: Array<string>; principle: string; text: string }
export interface Decision { number: number; mark: string; title: string; faced: string; played: string; cards: Array<string>; answer: Array<string>; principle: string; best: Array<string>; retry: Retry | null }
export interface ReviewPage { state: "ready" | "waiting" | "delayed"; title: string; seat: number; notes: Array<string>; positions: Array<OpenPosition>; decisions: Array<Decision>; told: Array<number>; first_play: number; neighbours: Array<number>; may_show: boolean; to_hand: Array<[string, string]> }
export interface ToPractise { code: string; deal: number; number: number; title: string; faced: string; cards: Array<string> }
export interface Piece { kind: "card" | "back" | "portrait" | "sign"; name: string; look: "" | "raised" | "lesser" }
export interface PieceGroup { pieces: Array<Piece>; caption: string }
export interface RulesPicture { title: string; groups: Array<PieceGroup>; text: string }
export interface RulesPage { title: string; text: string; example: Array<OpenPosition> | null }
export interface RulesTable { game: string; title: string; differences: string }
export interface Rules { table: RulesTable | null; pictures: Array<RulesPicture>; pages: Array<RulesPage> }
export interface ListedDeal { id: number | null; game: string; title: string; about: string; progress: "new" | "begun" | "played" }
export interface Sitter { name: string; portrait: string; club: boolean }
export interface Invitation { title: string; game: string; phase: "lobby" | "playing" | "interval" | "afterword" | "closed"; pace: "live" | "days"; headline: string; about: Array<string>; seats: Array<Sitter>; chairs: number; may_sit: boolean; may_look: boolean; may_watch: boolean; takes_guests: boolean; has_push: boolean; messengers: Array<InviteLink> }
export interface ListedTable { code: string; game: string; phase: "lobby" | "playing" | "interval" | "afterword" | "closed"; title: string; your_turn: boolean; standing: Array<string>; company: Array<string>; seats: Array<Sitter> }
export interface Tables { tables: Array<ListedTable>; watching: Array<ListedTable>; invitations: Array<ListedTable>; announcement: string; restored: boolean; holiday: string; portrait: string; may_open: boolean; waiting: number }
export interface Today { new_to: Array<string>; deals: Array<ListedDeal>; practice: Array<ToPractise> }
export interface History { tables: Array<ListedTable>; more: boolean }
export interface Partner { id: number; name: string; portrait: string; games: number; authority: number; muted: boolean }
export interface PlayNow { level: "novice" | "regular" | "master"; seat_counts: Array<number>; usual_seats: number; choices: Choices }
export interface Holiday { about: Array<string>; dates: Array<string>; days_left: number }
export interface Me { name: string; portrait: string; language: string; has_account: boolean; has_messenger: boolean; profile: boolean; authority: number; games: number; partners: Array<Partner>; games_to_be_partners: number; backup_days: number; zone: string; zones: Array<string>; quiet: [number, number]; quiet_choices: Array<[number, number]>; forced_moves: boolean | null; holiday_until: string | null; holiday: Holiday; play_now: Record<string, PlayNow> }
export interface Counts { games: number; won: number; deals: number; points: number; replayed: number; befell: Record<string, number>; moments: Record<string, number>; verdicts: Record<string, number>; slips: Record<string, number> }
export interface Gauge { title: string; figure: string; detail: string; yardstick: string; level: number; even: number | null; is_enough: boolean }
export interface Stretch { figure: string; level: number; is_peak: boolean }
export interface Course { stretches: Array<Stretch>; even: number; about: string }
export interface Feat { sign: string; times: number; label: string }
export interface GameFigures { game: string; counts: Counts; title: string; played: string; gauges: Array<Gauge>; too_few: string; course: Course | null; trend: string; feats: Array<Feat>; decisions: Gauge | null; slip: string; reviewed: Array<string> }
export interface OwnFigures { games: Array<GameFigures>; uncounted: number; partners: Array<Partner> }
export interface Account { id: number; name: string; is_home: boolean | null }
export interface Session { id: number; device: string; way: string; began: number; title: string; since: string; is_this: boolean }
export interface Accounts { accounts: Array<Account>; mail: boolean | null; sessions: Array<Session> }
export interface Push { key: string | null; on: boolean; endpoint: string | null; lapsed: boolean }
export interface Ways { bots: Record<string, string>; services: Array<string>; email: boolean; takes_guests: boolean }
export interface Entered { token?: string; ticket?: string; sides?: Array<Array<string>> }
export interface CircleSign { code: string; name: string; size: number }
export interface CircleInvitation { code: string; name: string; size: number; is_full: boolean; takes_guests: boolean; messengers: Array<InviteLink> }
export interface Fellow { id: number; name: string; portrait: string }
export interface Member { id: number; name: string; portrait: string; muted: boolean }
export interface Answer { id: number; name: string; portrait: string; coming: "yes" | "maybe" | "no" }
export interface Evening { at: string; weekly: boolean; rhythm: string; game: string; options: Record<string, number | boolean | string>; zone: string; zone_label: string; wall_time: string; local: string; resting: boolean; coming: "yes" | "maybe" | "no" | null; answers: Array<Answer> }
export interface GatheringLine { id: number; name: string; portrait: string; text: string; at: number }
export interface Gathering { here: Array<Fellow>; waiting: number; playing: number; has_dealt: boolean; table_sizes: Array<number>; fewest_seats: number; state: string; expected: string; may_share_a_table: boolean; one_table: boolean; watching: string | null; ends_at: string | null; talk: Array<GatheringLine> }
export interface CircleTable { code: string; game: string; phase: "lobby" | "playing" | "interval" | "afterword" | "closed"; title: string; about: Array<string>; seats: Array<Sitter>; watchers: number; of_gathering: boolean; is_yours: boolean; your_turn: boolean; may: Array<"join" | "decline" | "arrange" | "start" | "keep" | "next" | "hint" | "away" | "back" | "tea" | "end-tea" | "nudge" | "end" | "stand-in" | "leave" | "gesture" | "talk" | "words" | "again" | "review" | "watch" | "stop-watching" | "be-next" | "send-away" | "call" | "keep-company"> }
export interface Group { id: number; messenger: string }
export interface Proposal { other: number; name: string; size: number; by: string; is_absorbed: boolean }
export interface Circle { code: string; name: string; size: number; link: string; you: number; keeper: number | null; members: Array<Member>; removed: Array<Fellow>; groups: Array<Group>; proposal: Proposal | null; muted: boolean; mornings: boolean; deals: Array<ListedDeal>; may: Array<"take-part" | "keep" | "answer" | "cancel" | "wake" | "gather" | "come" | "go" | "talk" | "deal" | "end">; game: string; rules: Record<string, Record<string, number | boolean | string>>; about: Array<string>; today: string; zone_label: string; evening: Evening | null; gathering: Gathering | null; table: string | null; tables: Array<CircleTable>; games: number }
export interface FinishedGame { game: string; at: string; deals: number }
export interface WholeCircle { code: string; name: string; size: number; link: string; you: number; keeper: number | null; members: Array<Member>; removed: Array<Fellow>; groups: Array<Group>; proposal: Proposal | null; muted: boolean; mornings: boolean; deals: Array<ListedDeal>; may: Array<"take-part" | "keep" | "answer" | "cancel" | "wake" | "gather" | "come" | "go" | "talk" | "deal" | "end">; game: string; rules: Record<string, Record<string, number | boolean | string>>; about: Array<string>; today: string; zone_label: string; evening: Evening | null; gathering: Gathering | null; table: string | null; tables: Array<CircleTable>; games: number; chronicle: Array<FinishedGame> }
export interface CircleNews { mark: string; circle: Circle | null }
export interface ListedCircle { code: string; name: string; size: number; portraits: Array<string>; groups: Array<Group>; evening: string | null; coming: "yes" | "maybe" | "no" | null; is_asked: boolean; here: number | null; is_here: boolean }
export interface Circles { circles: Array<ListedCircle> }
export interface ChroniclePlayer { name: string; portrait: string; score: number }
export interface ChronicleGame { title: string; players: Array<ChroniclePlayer>; keeps_tally: boolean; result: string }
export interface ChroniclePage { key: number; date: string; gathering: number | null; has_picture: boolean; came: Array<Sitter>; games: Array<ChronicleGame>; moments: Array<string> }
export interface TallyRow { id: number; name: string; portrait: string; lost: number; games: number }
export interface Chronicle { pages: Array<ChroniclePage>; more: boolean; tallies: Record<string, Array<TallyRow>> }
export interface WayMove { cards: Array<string>; label: string; cost: number; is_shared: boolean; is_parting: boolean }
export interface PlayersWay { person: number; name: string; portrait: string; is_own: boolean; points: number; score: string; chosen: WayMove | null; plays: Array<WayMove>; lines: Array<string> }
export interface DealPage { id: number | null; game: string; title: string; about: string; progress: "new" | "begun" | "played"; hand: Array<string>; chosen_heading: string; ways: Array<PlayersWay>; notes: Array<string>; day_before: number | null }
export interface OtherPlayer { name: string; points: number }
export interface Daily { id: number | null; game: string; title: string; about: string; progress: "new" | "begun" | "played"; hand: Array<string>; chosen_heading: string; ways: Array<PlayersWay>; notes: Array<string>; day_before: number | null; date: string; others: Array<OtherPlayer> }
