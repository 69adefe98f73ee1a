package shell

import (
	"cmp"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/userdata"
)

// LanguageKey is the pref that holds the code of a profile's language, or "" to follow the system.
const LanguageKey = "language"

// Languages is what a front end knows of languages. Each code is one of [msg.Languages], or "".
type Languages struct {
	// System is the language of the device.
	System string
	// Forced overrides every profile's language, until a player chooses one.
	Forced string
	// Load may block.
	Load func(code string) (*msg.Language, error)
}

// languages follows the language of the profile that is playing.
type languages struct {
	Languages
	// loading is the code of the language that is on its way, or "".
	loading string
}

// UseLanguages puts the arcade in the language of the profile that is playing, from now on. It may block, so a front
// end calls it before the first frame.
func (a *Arcade) UseLanguages(offered Languages) {
	a.languages.Languages = offered
	a.speak(offered.Load(a.wantedLanguage()))
}

// SystemLanguage returns the code of the language that a profile has until it chooses one.
func (a *Arcade) SystemLanguage() string { return cmp.Or(a.languages.System, msg.EnglishCode) }

// ChosenLanguage returns the code of the language that was chosen for the profile, or "".
func (a *Arcade) ChosenLanguage() string {
	return cmp.Or(a.languages.Forced, msg.Match(a.Data.Pref(LanguageKey)))
}

// ChooseLanguage gives the profile a language or, for "", the system's.
func (a *Arcade) ChooseLanguage(code string) {
	a.languages.Forced = ""
	a.ChangeSetting(LanguageKey, code)
}

func (a *Arcade) wantedLanguage() string { return cmp.Or(a.ChosenLanguage(), a.SystemLanguage()) }

// followLanguage changes to the profile's language: at once or, in a browser, as soon as it has been fetched.
func (a *Arcade) followLanguage() {
	load := a.languages.Load
	if load == nil {
		return
	}
	wanted := a.wantedLanguage()
	if wanted == msg.Code() || wanted == a.languages.loading {
		return
	}
	if !a.Platform.FramesMustNotBlock {
		a.speak(load(wanted))
		return
	}
	a.languages.loading = wanted
	pending := userdata.Await(a.Data, func() (*msg.Language, error) { return load(wanted) })
	Then(a, pending, func(language *msg.Language, err error) {
		if wanted == a.languages.loading {
			a.languages.loading = ""
		}
		if wanted == a.wantedLanguage() {
			a.speak(language, err)
		}
	})
}

// speak changes to a language that has been loaded, or says why it cannot.
func (a *Arcade) speak(language *msg.Language, err error) {
	if err != nil {
		a.Notify(msg.Text("language.not-loaded", "That language could not be downloaded. Check the connection."))
		return
	}
	msg.Use(language)
	if language.Code() != msg.EnglishCode {
		a.CanSay(language.Code()) // A device takes a moment to list its voices, and a game may soon want one.
	}
}
