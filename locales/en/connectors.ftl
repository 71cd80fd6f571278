### Connectors, which are MCP servers.

connectors = Connectors
connectors-about = A connector (an MCP server) lets Deskhand work with another app or service. Deskhand asks before it uses one.
connector-idle = Not started
connector-starting = Starting…
connector-ready = Ready
connector-failed = Failed
connector-needs = Needs { $names }
connector-needs-sign-in = Needs you to sign in
connector-silent = It gave no answer for { $seconds } seconds.
connector-busy = Waiting for another task, which is using this connector.
connector-will-need = It needs { $names }, which the Connectors page asks for.
connector-ended = It stopped.
connector-tools = { $count ->
    [one] 1 tool
   *[other] { $count } tools
}
connector-configuration = Configuration
connector-log = What it last reported
connector-restart = Restart { $name }
connector-delete = Delete
connector-delete-named = Delete { $name }
connector-delete-title = Delete { $name }?
connector-delete-about = It is stopped and taken out of your configuration, with its sign-in and the rules that allow its tools.
connector-accept = Accept and start
connector-accept-about = This folder decides what runs. You are asked again if the command or a script that it names changes, but not for other files that it uses.
connector-given = It will be given the value that you already have for { $names }. Make sure that is meant for it.
connector-get-program = Open the download page
connector-secrets-about = Kept on this computer, in a file that only you can read, for connectors alone.
connector-secrets-save = Save and start
connector-sign-in = Sign in
connector-sign-in-again = Finish in the other tab, or open it again
connector-sign-out = Sign out
sign-in-page-done = You are signed in. You can close this tab and go back to Deskhand.
sign-in-page-failed = Signing in did not work: { $cause }. Go back to Deskhand to try again.
sign-in-page-stray = This does not belong to the sign-in that Deskhand is waiting for.
sign-in-too-late = It was not finished within ten minutes.

## Adding one

catalogue = Sign in to a service
catalogue-about = { $id ->
    [notion] Pages and databases
    [canva] Designs and presentations
    [monday] Boards and items
    [linear] Issues and projects
    [stripe] Payments and invoices
   *[sentry] Errors in your apps
}
connector-add = Add a connector
connector-by-paste = Paste a configuration
connector-by-form = Fill in a form
connector-paste = Configuration
connector-paste-example = {"{"} "mcpServers": {"{"} … {"}"} {"}"}
connector-paste-about = From a server's instructions, or from Claude, Cursor, VS Code, Cline, Windsurf, Zed or Gemini CLI.
connector-name = Name
connector-target = Address or command
connector-target-example = https://… or npx …
connector-headers = Headers, one to a line (optional)
connector-variables = Variables, one to a line (optional)
connector-back = Back
connector-save = { $count ->
    [one] Add and start
   *[other] Add and start { $count }
}
connector-trust-local = This runs on your computer with your own rights, outside the sandbox. Go on only if you trust it.
connector-trust-remote = What you allow Deskhand to send goes to this address.
connector-ignored = { $names } is ignored: Deskhand asks until you make a rule.
connector-replaces = It replaces the connector of this name, whose old settings are kept in mcp/replaced.
configuration-pasted = The configuration
configuration-too-long = It is larger than 1 MB.
configuration-not-text = It is not a text file.
configuration-no-servers = It names no server.
configuration-no-name = The server has no name. Write "name": before its opening brace.
configuration-bad-name = Its name is empty, or longer than 100 characters.
configuration-no-target = It has neither a command nor an address.
configuration-bad-address = Its address does not start with { $scheme }://.
configuration-unknown-type = There is no kind of server called “{ $name }”.
configuration-wrong-kind = “{ $key }” must be { $wanted ->
    [list] a list of words
    [map] an object of names and values
   *[text] text
}.
configuration-by-hand = Deskhand cannot edit this file, so take the entry out yourself.

## In a task and a terminal

step-find-tools = { $state ->
    [doing] Looking
    [done] Looked
   *[asked] Look
} for the right tool
fact-undo-connector = Only changes in your folders can be undone
rule-any-tool = any tool of any connector
rule-tool-named = using the tool “{ $pattern }”
rule-tool-name = Tool
rule-tool-example = notion__search, or notion__* for all of its tools
form-title = { $name } asks
form-about = Your answer goes to this connector. Never give it a password here.
form-needed = { $title } (needed)
form-no-choice = No choice
form-send = Send
form-done = I have done that
form-decline = Decline
form-agreed = Agreed
form-declined = Declined
form-ticked = { $ticked ->
    [true] Yes
   *[false] No
}
form-required = Fill in { $field }.
form-wrong = { $field } must be { $kind ->
    [integer] a whole number
    [number] a number, with a point for decimals
    [tick] true or false
   *[choice] among the choices
}.
form-too-little = { $field } must { $kind ->
    [text] have at least { $limit } characters
    [choices] have at least { $limit } ticks
   *[number] be at least { $limit }
}.
form-too-much = { $field } must { $kind ->
    [text] have at most { $limit } characters
    [choices] have at most { $limit } ticks
   *[number] be at most { $limit }
}.
cli-fill = { $count ->
    [0] Go on? [y/N]
    [one] Type the value, y for the default, or nothing to decline:
   *[other] Type a JSON object, y for the defaults, or nothing to decline:
}
cli-imported = Saved { $name }.
cli-sign-in = Sign in to { $name } at { $address }
doctor-connector = Connector
