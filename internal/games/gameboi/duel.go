package gameboi

import (
	"slices"

	"pocketarcade/internal/games/gameboi/rules"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/ui"
)

// signNames is indexed by sign.
var signNames = [...]msg.Message{
	rules.Rock:     msg.New("gameboi.sign.rock", "Rock"),
	rules.Paper:    msg.New("gameboi.sign.paper", "Paper"),
	rules.Scissors: msg.New("gameboi.sign.scissors", "Scissors"),
	rules.Spock:    msg.New("gameboi.sign.spock", "Spock"),
	rules.Lizard:   msg.New("gameboi.sign.lizard", "Lizard"),
}

// victory is one sign's win over another.
type victory struct{ winner, loser rules.Sign }

// victories says how each sign beats the two that it does.
var victories = map[victory]msg.Message{
	{rules.Rock, rules.Scissors}:   msg.New("gameboi.rock.scissors", "Rock blunts Scissors."),
	{rules.Rock, rules.Lizard}:     msg.New("gameboi.rock.lizard", "Rock flattens Lizard."),
	{rules.Paper, rules.Rock}:      msg.New("gameboi.paper.rock", "Paper wraps Rock."),
	{rules.Paper, rules.Spock}:     msg.New("gameboi.paper.spock", "Paper baffles Spock."),
	{rules.Scissors, rules.Paper}:  msg.New("gameboi.scissors.paper", "Scissors snip Paper."),
	{rules.Scissors, rules.Lizard}: msg.New("gameboi.scissors.lizard", "Scissors scare Lizard."),
	{rules.Spock, rules.Scissors}:  msg.New("gameboi.spock.scissors", "Spock bends Scissors."),
	{rules.Spock, rules.Rock}:      msg.New("gameboi.spock.rock", "Spock melts Rock."),
	{rules.Lizard, rules.Spock}:    msg.New("gameboi.lizard.spock", "Lizard bites Spock."),
	{rules.Lizard, rules.Paper}:    msg.New("gameboi.lizard.paper", "Lizard chews Paper."),
}

// duel is the screen of Rock Paper Scissors, which is played against the presenter.
type duel struct {
	*show
	// shown is the level as the player has seen it. While the hands shake, it is one throw behind the rules.
	shown rules.Duel
	// heldCues are the cues of a throw. They wait until the hands stop shaking.
	heldCues []string
	shake    shake
}

func openDuel(s *show) screen {
	d := &duel{show: s}
	d.shown = *d.rules()
	hint := msg.New("gameboi.duel.hint", "Pick a sign. Win three rounds before I win two.")
	if d.state().Hard {
		hint = msg.New("gameboi.duel.hint.hard", "Arrows point at what a sign beats. Win three!")
	}
	s.introduce(hint, msg.New("gameboi.duel.intro", "Rock Paper Scissors! Win three before I win two."))
	return d
}

func (d *duel) rules() *rules.Duel { return d.level().(*rules.Duel) }

func (d *duel) shaking() bool { return len(d.heldCues) > 0 }

func (d *duel) handle(e ui.Event) bool {
	i, ok := shortcutChoice(e.Text, d.shown.Signs)
	if ok {
		d.throw(rules.Sign(i))
	}
	return ok
}

func (d *duel) throw(sign rules.Sign) {
	if !d.narrating() {
		d.move(rules.Throw(sign))
	}
}

func (d *duel) cue(name string) {
	if !d.shaking() {
		d.shake.begin(d.play.Now())
	}
	d.heldCues = append(d.heldCues, name)
}

func (d *duel) step() bool {
	if !d.shaking() {
		return d.readyForResults()
	}
	if d.shake.advance(d.show) {
		d.reveal()
	}
	return false
}

// reveal opens the hands and says who won the round.
func (d *duel) reveal() {
	d.shown = *d.rules()
	player := d.shown.Player
	computer := d.shown.Computer
	switch {
	case player.Beats(computer):
		how := victories[victory{winner: player, loser: computer}]
		d.praise(msg.New("gameboi.duel.won", "{how} Your round!", how))
	case computer.Beats(player):
		how := victories[victory{winner: computer, loser: player}]
		d.console(msg.New("gameboi.duel.lost", "{how} My round.", how))
	default:
		d.say(neutral, msg.New("gameboi.duel.tie", "We both chose {sign}. Again!", signNames[player]))
		d.play.Sound(tieSound)
	}
	if slices.Contains(d.heldCues, rules.CueDouble) {
		d.celebrateDouble()
	}
	d.heldCues = nil
}

func (d *duel) narrating() bool { return d.shaking() || d.levelEnded() }
