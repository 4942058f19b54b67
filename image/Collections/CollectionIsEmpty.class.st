"
Signalled when an element is wanted from a collection that has none.
"
Class {
	#name : 'CollectionIsEmpty',
	#superclass : 'Error',
	#category : 'Collections'
}
