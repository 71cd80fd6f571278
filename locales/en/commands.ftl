### Why a shell command has its class: one plain sentence each.

reason-stays-inside = It stays inside your connected folders.

reason-deletes = It deletes files ({ $subject }).
reason-deletes-data = It deletes records from a database ({ $subject }).
reason-discards-work = It throws away work ({ $subject }).
reason-rewrites-history = It rewrites or removes saved versions in git ({ $subject }).
reason-changes-git = It changes git's own settings or files, which decide what git does later ({ $subject }).
reason-changes-access = It changes who may use files ({ $subject }).
reason-uninstalls = It removes software ({ $subject }).
reason-uses-network = It uses the network ({ $subject }).
reason-sends = It sends files or messages from this computer ({ $subject }).
reason-publishes = It publishes work where others can get it ({ $subject }).
reason-deploys = It changes a live site or service ({ $subject }).
reason-changes-remote = It may change or delete things on another computer or in an online account ({ $subject }).
reason-uses-database = It works on a database, and may change or delete its records ({ $subject }).
reason-changes-containers = It changes containers or virtual machines ({ $subject }).
reason-changes-system = It changes this computer's settings or services ({ $subject }).
reason-raises-privilege = It runs as an administrator or as another user ({ $subject }).
reason-ends-programs = It stops running programs ({ $subject }).
reason-schedules = It changes what runs later or in the background ({ $subject }).
reason-controls-desktop = It uses other apps, the screen or the clipboard ({ $subject }).
reason-uses-secrets = It uses saved passwords or keys ({ $subject }).
reason-starts-programs = Its code starts other programs, which cannot be checked beforehand ({ $subject }).
reason-alarming-name = It runs “{ $subject }”, whose name suggests that it publishes, sends or deletes something.
reason-unknown-command = What it runs cannot be known beforehand.
reason-unreadable = Part of it could not be understood, so it could not be checked.

reason-reads-outside = It reads { $subject }, outside your connected folders.
reason-writes-outside = It may change { $subject }, outside your connected folders.

reason-installs = It downloads and installs software ({ $subject }).
reason-runs-download = It downloads a program and runs it ({ $subject }).

reason-wrecks-system = It would ruin { $subject }, which this computer needs in order to work.
reason-wrecks-home = It would ruin your whole home folder.
reason-erases-disk = It would erase a disk ({ $subject }).
reason-fork-bomb = It would start copies of itself until this computer freezes.
