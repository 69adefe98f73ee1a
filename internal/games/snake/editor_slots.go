package snake

import (
	"strconv"

	"pocketarcade/internal/games/snake/rules"
)

// slotKey names the preference that holds the slot's level.
func (e *editor) slotKey() string { return "level-" + strconv.Itoa(e.slot+1) }

// replacedKey names the preference that holds the level which Clear or Open has replaced.
// The slot's next edit empties it.
func (e *editor) replacedKey() string { return e.slotKey() + "-replaced" }

func (e *editor) open(slot int) {
	e.slot = slot
	e.draft = &e.drafts[slot]
	e.stroke = nil
	if e.draft.level == nil {
		e.rememberReplaced()
		e.draft.setLevel(e.readStored())
	}
	e.reloadIfChanged()
	e.cursor = e.draft.confine(e.draft.level.Entrance)
}

// rememberReplaced lets Undo bring back a level that was replaced on an earlier visit.
func (e *editor) rememberReplaced() {
	level, err := rules.ParseDraft(e.studio.Pref(e.replacedKey()))
	if err != nil {
		return
	}
	e.draft.setLevel(level)
	e.draft.pushHistory()
}

func (e *editor) openNext() {
	e.open((e.slot + 1) % editorSlots)
	e.studio.SetPref(slotPref, strconv.Itoa(e.slot))
}

// readStored returns the slot's stored level, or a blank one if it has none.
func (e *editor) readStored() *rules.Level {
	e.draft.stored = e.studio.Pref(e.slotKey())
	level, err := rules.ParseDraft(e.draft.stored)
	if err != nil {
		return blankLevel()
	}
	return level
}

// reloadIfChanged shows the stored level if another window has changed it. Undo brings back the one that was shown.
// Every edit calls it first, since the change may have come after the last frame.
func (e *editor) reloadIfChanged() {
	if e.studio.Pref(e.slotKey()) == e.draft.stored {
		return
	}
	e.stroke = nil
	e.draft.pushHistory()
	e.show(e.readStored())
}

// save shows and saves a level that the player has made.
func (e *editor) save(level *rules.Level) {
	e.show(level)
	e.draft.stored = level.String()
	e.studio.SetPref(e.slotKey(), e.draft.stored)
	if e.studio.Pref(e.replacedKey()) != "" {
		e.studio.SetPref(e.replacedKey(), "")
	}
}
