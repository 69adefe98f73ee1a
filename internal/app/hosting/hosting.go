// Package hosting is the screens of a room's host: planning a room, the projector's view of it, its
// players and its report. The server runs the room, so these are only a view and a remote control.
package hosting

import (
	"context"

	"pocketarcade/internal/app/menus"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/link"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

const (
	// Route is the address of Host a room.
	Route = "host"
	// RoutePrefix starts the address of a hosted room. The room's code follows it.
	RoutePrefix = Route + "/"
)

// Title names the way in.
var Title = msg.New("hosting.title", "Host a room")

// Button returns the button that leads to [Open].
func Button(arcade *shell.Arcade) ui.Button {
	return ui.Button{Name: Title, Icon: peopleIcon, Size: 17, Do: func() { Open(arcade) }}
}

// Open asks what a new room is to play.
func Open(arcade *shell.Arcade) {
	if hasServer(arcade) {
		arcade.Guard(func() { openPicker(arcade) })
	}
}

func openPicker(arcade *shell.Arcade) {
	arcade.Push(&picker{
		env:        arcade.For(nil),
		title:      Title,
		isEntrance: true,
		games:      offered(arcade),
		pick:       func(g *shell.Game) { arcade.Push(newPlanner(arcade.For(g))) },
	})
}

// Resume goes back to the room that an address names, which the profile must host.
func Resume(arcade *shell.Arcade, typed string) {
	code, err := live.CleanCode(typed)
	if err != nil {
		arcade.Tell(menus.CannotOpenLink.String(), msg.Sentence(link.ErrDamaged))
		return
	}
	if hasServer(arcade) {
		arcade.GuardRoom(code, func() { enterRoom(arcade.For(nil), code) })
	}
}

// hasServer tells the player if there is none.
func hasServer(arcade *shell.Arcade) bool {
	if arcade.Data.Server() != "" {
		return true
	}
	arcade.Tell(msg.Text("hosting.no-server.title", "A room needs a server"), msg.Text("hosting.no-server",
		"Start one with: {command}. Then open the address that it prints, or type that under Settings, Online.",
		"arcade serve --lan"))
	return false
}

// createRoom leaves the planning behind, so that Back from the room leads to Host a room and its past rooms.
func createRoom(env shell.Env, settings room.Settings) {
	var code string
	withList(env, settings.Next, func(list string) {
		request := func(ctx context.Context, account *online.Account) (err error) {
			code, err = account.CreateRoom(ctx, settings.Next.Game)
			if err == nil && list != "" {
				settings.Next.Content, err = account.PutRoomList(ctx, code, list)
			}
			return err
		}
		ask(env, request, func() {
			env.Stage.PopAll()
			openPicker(env.Arcade)
			enterRoom(env, code).begin(settings)
		})
	})
}

// withList reads a plan's list from the device, and passes it on. It is "" if there is none.
func withList(env shell.Env, plan room.Plan, then func(list string)) {
	if plan.Content == "" {
		then("")
		return
	}
	top := env.Stage.Top()
	shell.Then(env.Arcade, env.FetchAsset(plan.Content), func(list []byte, err error) {
		switch {
		case env.Stage.Top() != top: // A second press finds that the first has gone on.
		case err != nil:
			env.Tell(cannotDo.String(), msg.Sentence(err))
		default:
			then(string(list))
		}
	})
}

var cannotDo = msg.New("hosting.failed", "That did not work")

// ask covers the screen while a request is made in the background, and calls then if it worked. The request
// may set variables for then to read.
func ask(env shell.Env, request func(context.Context, *online.Account) error, then func()) {
	pending := userdata.AskAboutRooms(env.Data, func(ctx context.Context, account *online.Account) (string, error) {
		return "", request(ctx, account)
	})
	cover := shell.NewLoading(env)
	cover.Poll = func() ui.Screen { return nil }
	env.Push(cover)
	shell.Then(env.Arcade, pending, func(_ string, err error) {
		if env.Stage.Top() != ui.Screen(cover) {
			return
		}
		env.Stage.Pop()
		if err != nil {
			env.Tell(cannotDo.String(), shell.Trouble(err))
			return
		}
		then()
	})
}
