"
An element of a LinkedList. The VM knows this layout, since a Process is a Link.
"
Class {
	#name : 'Link',
	#superclass : 'Object',
	#instVars : [ 'nextLink' ],
	#category : 'Collections'
}

{ #category : 'accessing' }
Link >> nextLink [
	^ nextLink
]

{ #category : 'accessing' }
Link >> nextLink: aLink [
	^ nextLink := aLink
]

{ #category : 'converting' }
Link >> asLink [
	^ self
]

{ #category : 'converting' }
Link >> linkedElement [
	"What a list shows of this link."
	^ self
]
