"
ZipPlugin finds a stream's own variables after those of the nearest superclass that has few.
"
Class {
	#name : #StreamFields,
	#superclass : #Object,
	#instVars : [ 'collection', 'position', 'readLimit', 'writeLimit' ],
	#category : #Trials
}
