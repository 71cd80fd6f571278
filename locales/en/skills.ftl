### Skills, and what they share with connectors.

scope = Where these settings apply
scope-everywhere = Everywhere
scope-in = In { $name }
extension-use = Use { $name }
extension-default = Default ({ $on ->
    [on] on
   *[off] off
})
extension-enable = Enable
extension-disable = Disable
extension-off = Off
extension-unaccepted = Not accepted yet
extension-shadowed = Another has this name
extension-from-folder = From this folder
offer-look = Have a look
offer-skills = { $count ->
    [one] This folder has a Skill that you have not accepted.
   *[other] This folder has { $count } Skills that you have not accepted.
}
offer-connectors = { $count ->
    [one] This folder has a connector that you have not accepted.
   *[other] This folder has { $count } connectors that you have not accepted.
}

## The page

skills = Skills
skills-about = A Skill teaches Deskhand how to do one kind of job well. It picks one when it fits, or you can type / and its name.
skills-search = Search your Skills
skills-no-match = No Skill matches.
skills-add = Add Skills
skills-add-about = Deskhand checks each Skill and shows you what it found. Nothing runs, and nothing is installed until you choose it.
skills-installed = Installed { $names }.
skill-built-in = Built in
skill-broken = Broken
skill-file = File
skill-file-not-text = This file is not text.
skill-accept = Accept this Skill
skill-accept-about = This Skill came with the folder. Deskhand uses it only once you accept it, and asks again if it changes.
skill-look = Read it
skill-update = Check for an update
skill-export = Export
skill-edit = Edit
skill-edit-built-in = Saving makes a copy of your own. Remove that to get the built-in one back.
skill-remove-title = Remove { $name }?
skill-remove-about = It is no longer used. Its folder is moved to “replaced-skills” in Deskhand's data folder.
skill-replaces = It replaces the Skill of this name that you have.

## What is wrong with one

skill-no-manifest = There is no ordinary file called SKILL.md.
skill-too-long = SKILL.md is larger than 1 MB.
skill-not-text = SKILL.md is not text.
skill-no-front-matter = SKILL.md does not start with a line of three dashes.
skill-open-front-matter = The top of SKILL.md is not closed by a second line of three dashes.
skill-no-description = SKILL.md has no description, so there is no telling when to use it.
skill-no-name = SKILL.md has no name.
skill-loose-yaml = The top of SKILL.md is not valid YAML, so it was read line by line.
skill-odd-name = Other apps may want a name of at most 64 small letters, digits and single hyphens.
skill-other-folder = Its name differs from that of its folder, “{ $folder }”.
skill-long-description = Its description is longer than 1,024 characters.
skill-twin = Left out, because another Skill here is also called { $name }.
skill-holds-secret = { $name } is a sensitive file, and must not be passed on with it.
skill-none-called = None is called { $name }.

## Sources

source = Address or path
source-example = GitHub or Git address, or a path
source-folder = Choose a folder
source-file = Choose a .skill or zip file
source-unclear = It is neither a web address nor the full path of something on this computer.
source-no-git = Git is not installed, which this address needs.
source-no-hub = It does not answer as a Skill hub does.
source-wait = It asks to be left alone for { $seconds } seconds.
hub = Or search a hub
hub-which = Hub
hub-query = What should it be good at?
hub-address = Address of your SkillHub
hub-search = Search
hub-no-match = The hub has nothing like that.

## The audit

audit-start = Check
audit-named = Check { $name }
audit-fetching = Fetching and checking…
audit-steps = Steps
audit-step-fetch = Fetch
audit-step-check = Static check
audit-step-review = Model review
audit-step-install = Install
audit-found = { $count ->
    [one] 1 Skill found
   *[other] { $count } Skills found
}
audit-findings = { $count ->
    [0] No findings
    [one] 1 finding
   *[other] { $count } findings
}
audit-no-findings = The static check found no known sign of harm.
audit-more-findings = There are { $count } more findings.
audit-high-risk = Use this only if you understand each finding and trust whoever wrote it.
audit-plugin = Plugin: { $name }
audit-no-plugin = In no plugin
audit-elsewhere = Plugins that are kept elsewhere
audit-read = Read its files
audit-changes = { $count ->
    [0] You have exactly this already.
    [one] It replaces the one that you have{ $stranger ->
        [yes] , which did not come from here
       *[no] {""}
    }. 1 file differs.
   *[other] It replaces the one that you have{ $stranger ->
        [yes] , which did not come from here
       *[no] {""}
    }. { $count } files differ.
}
audit-chosen = { $count } chosen
audit-tick-safe = Tick all but the high risks
audit-install = { $count ->
    [0] Install
    [one] Install 1 Skill
   *[other] Install { $count } Skills
}{ $risky ->
    [yes] {" "}despite the risk
   *[no] {""}
}
hazard-download-and-run = Downloads something and runs it.
hazard-credentials = Reaches for passwords or keys.
hazard-hidden-text = Holds text that a reader would not see.
hazard-encoded = Holds something encoded, which cannot be checked.
hazard-binary = Holds a program or other file that cannot be read.
hazard-override = Tries to set aside the rules, or to keep something from you.
hazard-sends = Sends files or data away.
hazard-persists = Sets something up to stay on this computer.
hazard-link = A link, a special file or a folder of packages. It is not checked, and not installed.

## The review

review-ask = Ask the model to review it
review-running = Reviewing…
review-no-model = Skipped: no model is set up
review-count = { $done } of { $count } reviewed
review-skipped = No review.
review-partial = It is so long that the model read only its start.
review-score = { $total } out of 120, grade { $grade }
review-strengths = Strengths
review-issues = Issues
review-recommendations = Recommendations
review-dimension = { $id ->
    [knowledge] Expert knowledge
    [mindset] Way of working
    [anti_patterns] What never to do
    [specification] Follows the format
    [disclosure] Use of layers
    [freedom] Right strictness
    [pattern] Clear shape
   *[usability] Usable in practice
}

## In a task and a terminal

step-skill = { $state ->
    [doing] Loading
    [done] Loaded
   *[asked] Load
} { $count ->
    [one] the Skill { $name }
   *[other] { $count } Skills
}
step-skill-draft = { $state ->
    [doing] Working on
    [done] Worked on
   *[asked] Work on
} the Skill in { $name }
fact-install = You can remove it on the Skills page
caution-suspect = Shows signs of harm
cli-install = Install { $count ->
    [one] this Skill
   *[other] these { $count } Skills
} ({ $risk })? [y/N]
cli-not-installed = Nothing was installed.
cli-too-many-to-review = There are too many for the model to review. Name those you want with --only.
