package profiles

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/online"
	"pocketarcade/internal/ui"
)

// NewSwitcher returns the Players screen. Where there is a server, it also lets a kept player arrive and leave.
func NewSwitcher(env shell.Env) *List {
	list := NewList(env)
	list.rowsBelow = func() []ui.Button {
		if env.Data.Server() == "" {
			return nil
		}
		arrive := func() { env.Push(&recovery{env: env, then: list.Proceed}) }
		buttons := []ui.Button{{Name: playedBefore, Size: 16, Color: ui.Edge, Do: env.Guarded(arrive)}}
		if env.Data.KeepConsent(env.Me()) == online.Yes {
			leave := func() { env.Push(newLeaving(env)) }
			buttons = append(buttons, ui.Button{Name: leaveDevice, Size: 16, Color: ui.Edge, Do: env.Guarded(leave)})
		}
		return buttons
	}
	return list
}
