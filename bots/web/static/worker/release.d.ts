// bots/web/assets.py puts it at the head of the script, which therefore changes with each release.
declare const RELEASE: { digest: string; shell: string; files: string[] };
