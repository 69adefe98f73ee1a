package identity

import "strings"

// A friendly name is a word from each list, and fits the limit on a name's length. There are over 10,000, so two
// children in a class of 30 have the same one in about 4 classes out of 100.
var (
	nameAdjectives = strings.Fields(`
		Amber Arctic Azure Bendy Bold Bouncy Brave Breezy Bright Brisk Bubbly Busy Calm Cheery Chirpy Clever Cloudy
		Copper Coral Cosmic Cosy Crafty Crispy Curious Dancing Dapper Daring Dashing Dreamy Eager Epic Fancy Fizzy
		Fluffy Flying Frosty Funny Fuzzy Gentle Giant Giggly Glad Glowing Golden Grand Green Groovy Happy Hasty
		Humming Icy Indigo Jade Jazzy Jolly Jumpy Keen Kind Lemon Lively Loyal Lucky Lunar Magic Mellow Merry Mighty
		Minty Misty Neon Nifty Nimble Noble Peppy Plucky Polar Purple Quick Quiet Rapid Rolling Royal Ruby Sandy
		Shiny Silver Sleepy Smiley Snappy Snowy Solar Sparky Speedy Spotty Starry Stormy Stripy Sunny Super Swift
		Turbo Velvet Wavy Windy Wise Witty Zesty Zippy`)
	nameNouns = strings.Fields(`
		Acorn Alpaca Apple Badger Bagel Banjo Beetle Biscuit Bison Bubble Button Cactus Camel Canoe Castle Cheetah
		Clover Comet Cookie Cricket Crumpet Dingo Dolphin Doodle Dragon Eagle Ember Falcon Fern Ferret Finch Firefly
		Gecko Goose Grape Hamster Hedgehog Heron Iguana Jaguar Jelly Juniper Kayak Kestrel Kite Kiwi Koala Lantern
		Lemur Lion Llama Lobster Lynx Mango Maple Marble Meerkat Meteor Mochi Moose Muffin Narwhal Newt Noodle Nova
		Octopus Olive Orca Otter Owl Pancake Panda Parrot Pebble Pelican Penguin Pepper Pickle Pixel Planet Popcorn
		Pretzel Puffin Pumpkin Quokka Rabbit Raven Robin Robot Rocket Seal Sparrow Sprout Squirrel Starfish Tiger
		Toucan Turtle Waffle Walrus Wizard Wombat Yeti Zebra`)
)

// FriendlyName returns a made-up name for any number from 0 up. Numbers that are near each other get different ones.
func FriendlyName(pick int) string {
	adjective := nameAdjectives[pick%len(nameAdjectives)]
	noun := nameNouns[pick/len(nameAdjectives)%len(nameNouns)]
	return adjective + " " + noun
}
