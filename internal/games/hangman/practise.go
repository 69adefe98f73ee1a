package hangman

import (
	"cmp"
	"strings"

	"pocketarcade/internal/app/play"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/games/hangman/rules"
	"pocketarcade/internal/games/hangman/rules/practise"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/order"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// latestPref is the mode's pref that says which list was practised last, for a reload. Its value has latestPrefix
// before the list's content, so that it does not count as a use of the list.
const (
	latestPref   = "latest"
	latestPrefix = "list "
)

var (
	practiseName = msg.New("hangman.practise.title", "Practise")
	wordCaption  = msg.Storable(msg.New("hangman.practise.caption", "Word {number} of {total}"))
	rightOfAll   = msg.Storable(msg.New("hangman.practise.summary", "{right} of {total} right first time"))
)

// practiseMode goes once through a list.
var practiseMode = &shell.Game{
	Rules: game.Rules{
		Versions: rules.PractiseVersions,
		Summary:  practiseSummary,
		Ranks:    game.NeverRanks,
		Asset:    shippedWords,
		Room:     practiseInRoom,
	},
	Info: game.Info{
		Title:   practiseName,
		Tagline: msg.New("hangman.practise.tagline", "Every word of a list, once"),
		Accent:  ui.Pink,
		Icon:    listIcon,
		Tips:    practiseTips,
		OwnBar:  true,
	},
	Text: game.Text{Caption: practiseCaption},
	Options: game.Options{
		{Key: practise.OptionMisses, Label: msg.New("hangman.option.misses", "Misses"), Values: missesOffered},
		{Key: practise.OptionWords, Label: wordsField, Name: wordsName},
		languageOption,
	},
	Files:   wordFiles,
	Flow:    shell.Flow{Open: openPractise, Finish: showSummary},
	NewView: newPractiseView,
}

var practiseTips = []game.Tip{{
	Text:    msg.New("hangman.practise.tip", "Spell each word before the balloons run out. A missed word comes back."),
	Picture: func(c *ui.Canvas, box ui.Rect) { c.Sprite(listIcon, ui.Pose{At: box.Center(), Scale: box.H / 56}) },
}}

func wordsName(value string) msg.Message {
	if value == practise.PickedWords {
		return msg.New("hangman.practise.picked", "missed ones")
	}
	return msg.New("hangman.practise.all", "all")
}

func practiseCaption(state sim.State) msg.Message {
	s := state.(*practise.State)
	return wordCaption.With(s.Number(), s.Total())
}

func practiseSummary(state sim.State) msg.Message {
	s := state.(*practise.State)
	return rightOfAll.With(s.Right(), len(s.Questions()))
}

// openPractise goes on with the list that was practised last, unless another is brought.
func openPractise(env shell.Env, launch shell.Launch) ui.Screen {
	own := launch.Own
	own.Data = cmp.Or(own.Data, strings.TrimPrefix(env.Pref(latestPref), latestPrefix))
	_, isShelved := env.Shelved(own.Data)
	_, isBegun := savedPractice(env, own.Data)
	if own.Asset == "" && !isShelved && !isBegun {
		own = game.Content{} // It has been deleted.
	}
	return practiseOn(env, own)
}

// practiseOn returns the screen that practises a list. Each list has its own unfinished run, so none is ever
// replaced. The content need not have its asset.
func practiseOn(env shell.Env, own game.Content) ui.Screen {
	// Whether each guess is confirmed is set in the game's own menu.
	gameID, _ := game.SplitID(practise.ID)
	instant := env.Data.Pref(gameID + "." + instantPref)
	env.Game, _ = env.Playable.Find(practise.ID)
	env.SetPref(instantPref, instant)
	env.SetPref(latestPref, latestPrefix+own.Data)
	arrived := fetchList(env, &own)
	loading := shell.NewLoading(env)
	loading.Poll = func() ui.Screen {
		done, err := arrived()
		if !done && err == nil {
			return nil
		}
		var screen *play.Screen
		if err == nil {
			screen, err = resumeOrPractise(env, own)
		}
		if err != nil {
			return &shell.Bulletin{Arcade: env.Arcade, Title: shell.CannotPlay.String(), Text: msg.Sentence(err)}
		}
		return screen
	}
	return loading
}

// fetchList starts to load a list's asset, and returns a function to poll. A player's own list does not wait for the
// shipped one, which would need a connection.
func fetchList(env shell.Env, own *game.Content) func() (done bool, err error) {
	if own.Data == "" {
		return env.LoadAssets(env.NextRun("")).Poll
	}
	fetch := userdata.Ready([]byte(own.Asset), nil)
	if own.Asset == "" {
		fetch = env.FetchAsset(own.Data)
	}
	return func() (bool, error) {
		packed, done, err := fetch.Get()
		own.Asset = string(packed)
		env.KeepAsset(*own)
		return done, err
	}
}

func resumeOrPractise(env shell.Env, own game.Content) (*play.Screen, error) {
	launch := shell.Launch{Own: own}
	if save, found := savedPractice(env, own.Data); found {
		return play.Resume(env, launch, save)
	}
	return play.New(env, launch)
}

func savedPractice(env shell.Env, content string) (save store.Save, found bool) {
	for _, save := range env.Data.Saves(env.Me(), practise.ID) {
		saved := headerOf(save)
		isSameList := saved.Content == content &&
			(content != "" || saved.Options.Language() == env.Options().Language())
		if save.HasProgress() && isSameList {
			return save, true
		}
	}
	return save, false
}

// headerOf returns the zero header for a damaged save, whose resuming then says what is wrong.
func headerOf(save store.Save) run.Header {
	played, _ := run.Decode(save.File)
	return played.Header
}

// practiseOnly returns the screen of a new run that has only some words of a list.
func practiseOnly(env shell.Env, own game.Content, questions []practise.Question) (*play.Screen, error) {
	header := env.Data.FreshHeader()
	header.Content = own.Data
	header.Options = append(env.Options(), sim.Setting{Key: practise.OptionWords, Value: practise.PickedWords})
	header.Asset = env.Asset(header)
	session, err := run.Start(env.Game.Rules.Current(), header)
	if err != nil {
		return nil, err
	}
	order.Sort(questions, func(a, b practise.Question) int { return a.Place - b.Place })
	for _, question := range questions {
		if err := session.Apply(practise.Pick(question.Place)); err != nil {
			return nil, err
		}
	}
	env.KeepAsset(own)
	env.Data.Save(session, practiseCaption(session.State()))
	save, _ := env.Data.SavedRun(session.Run().ID())
	return play.Resume(env, shell.Launch{Own: own}, save)
}
