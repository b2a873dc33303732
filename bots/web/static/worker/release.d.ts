// bots/web/assets.py puts it at the head of the script, which therefore changes with each release.
declare const RELEASE: { digest: string; shell: string; files: string[] };
// By language: what a push that cannot be read is shown as.
declare const UNREADABLE: Record<string, { title: string; body: string }>;
