"
An Array that does not keep its elements alive: the collector puts nil where one has gone.
"
Class {
	#name : 'WeakArray',
	#superclass : 'Array',
	#type : 'weak',
	#category : 'Collections'
}
