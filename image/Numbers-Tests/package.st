Package { #name : 'Numbers-Tests' }
