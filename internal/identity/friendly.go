package identity

import (
	"strings"

	"pocketarcade/internal/msg"
)

// A friendly name is a word from each list, and fits the limit on a name's length. English has over 10,000, so two
// children in a class of 30 have the same one in about 4 classes out of 100.
//
// A language whose nouns have genders puts a bar between the genders, as in "Gato Zorro | Nutria". An adjective
// that changes has its forms in the same order, as in "Listo/Lista Feliz".
var (
	nameAdjectives = msg.New("names.adjectives", ""+
		"Amber Arctic Azure Bendy Bold Bouncy Brave Breezy Bright Brisk Bubbly Busy Calm Cheery Chirpy Clever Cloudy "+
		"Copper Coral Cosmic Cosy Crafty Crispy Curious Dancing Dapper Daring Dashing Dreamy Eager Epic Fancy Fizzy "+
		"Fluffy Flying Frosty Funny Fuzzy Gentle Giant Giggly Glad Glowing Golden Grand Green Groovy Happy Hasty "+
		"Humming Icy Indigo Jade Jazzy Jolly Jumpy Keen Kind Lemon Lively Loyal Lucky Lunar Magic Mellow Merry Mighty "+
		"Minty Misty Neon Nifty Nimble Noble Peppy Plucky Polar Purple Quick Quiet Rapid Rolling Royal Ruby Sandy "+
		"Shiny Silver Sleepy Smiley Snappy Snowy Solar Sparky Speedy Spotty Starry Stormy Stripy Sunny Super Swift "+
		"Turbo Velvet Wavy Windy Wise Witty Zesty Zippy")
	nameNouns = msg.New("names.nouns", ""+
		"Acorn Alpaca Apple Badger Bagel Banjo Beetle Biscuit Bison Bubble Button Cactus Camel Canoe Castle Cheetah "+
		"Clover Comet Cookie Cricket Crumpet Dingo Dolphin Doodle Dragon Eagle Ember Falcon Fern Ferret Finch Firefly "+
		"Gecko Goose Grape Hamster Hedgehog Heron Iguana Jaguar Jelly Juniper Kayak Kestrel Kite Kiwi Koala Lantern "+
		"Lemur Lion Llama Lobster Lynx Mango Maple Marble Meerkat Meteor Mochi Moose Muffin Narwhal Newt Noodle Nova "+
		"Octopus Olive Orca Otter Owl Pancake Panda Parrot Pebble Pelican Penguin Pepper Pickle Pixel Planet Popcorn "+
		"Pretzel Puffin Pumpkin Quokka Rabbit Raven Robin Robot Rocket Seal Sparrow Sprout Squirrel Starfish Tiger "+
		"Toucan Turtle Waffle Walrus Wizard Wombat Yeti Zebra")
	nameOrder = msg.New("names.order", "{adjective} {noun}")
)

// Names makes up names in one language.
type Names struct {
	language   *msg.Language
	adjectives []string
	nouns      []noun
}

type noun struct {
	word   string
	gender int
}

// NamesIn reads a language's words for names.
func NamesIn(language *msg.Language) Names {
	names := Names{language: language, adjectives: strings.Fields(language.Format(nameAdjectives))}
	for gender, words := range strings.Split(language.Format(nameNouns), "|") {
		for word := range strings.FieldsSeq(words) {
			names.nouns = append(names.nouns, noun{word: word, gender: gender})
		}
	}
	return names
}

// Count returns how many names there are.
func (n Names) Count() int { return len(n.adjectives) * len(n.nouns) }

// Pick returns a name for any number from 0 up. Numbers that are less than Count apart get different ones.
func (n Names) Pick(pick int) string {
	forms := strings.Split(n.adjectives[pick%len(n.adjectives)], "/")
	thing := n.nouns[pick/len(n.adjectives)%len(n.nouns)]
	adjective := forms[min(thing.gender, len(forms)-1)]
	return n.language.Format(nameOrder.With(adjective, thing.word))
}
