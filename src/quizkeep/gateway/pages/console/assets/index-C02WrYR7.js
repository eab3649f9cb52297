var e,t,n,r,i,a,o,s,c,l,u,d,f=Symbol.for(`pv`),p={},m=[],h=/^m(i|n|o|s|text|space)$/,g=Array.isArray,_=m.slice,v=Object.assign;function ee(e){e&&e.parentNode&&e.remove()}function y(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?_.call(arguments,2):n),b(e,o,r,i,null)}function te(e,t,n){var r,i,a,o=v({},e.props),s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e.type!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?_.call(arguments,2):n),b(e.type,o,r===void 0?e.key:r,i===void 0?e.ref:i,null)}function b(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:f,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function x(e){return e.children}function S(e,t){this.props=e,this.context=t,this.__g=0}function ne(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ne(e.__,e.__i+1)}function C(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(re)}function re(){try{for(var t,n,s,c,l,u,d,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],d=[],(s=v({constructor:f},n)).__v=n.__v+1,e.vnode&&e.vnode(s),de(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||ne(n),32&n.__u,d),s.__v=n.__v,s.__.__k[s.__i]=s,me(u,s,d),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(re)}}function ie(e,t,n,r,i,a,o,s,c,l,u){var d,f,h,_,v,ee,y,te=r.__k||m;for(g(t)||(t=[t]),c=ae(n,t,te,c,ee=t.length),d=0;d<ee;d++)(h=n.__k[d])!=null&&(f=~h.__i&&te[h.__i]||p,h.__i=d,y=de(e,h,f,i,a,o,s,c,l,u),_=h.__e,(f.ref!=h.ref||8&f.__u)&&(f.ref&&ge(f.ref,null,h,f),h.ref&&u.push(h.ref,h.__c||_,h)),v||=_,!(4&h.__u)||h.__v&&c&&c==f.__e&&typeof h.type==`function`?typeof h.type==`function`&&y!==void 0?c=y:_&&(c=_.nextSibling):c=oe(h,c,e,!f.__v),f.__&&(f.__=f.__e=null),h.__u&=-21);return n.__e=v,c}function ae(e,t,n,r,i){var a,o,s,c,l,u,d,p,m,h=n.length,_=h,v=0,ee=0,y=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=y[a]=b(null,o):g(o)?o=y[a]=b(x,{children:o}):o.constructor===f&&o.__b?o=y[a]=b(o.type,o.props,o.key,o.ref,o.__v):y[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=se(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,ee=1)):(~l||(i>h?v--:i<h&&v++),typeof o.type!=`function`&&(o.__u|=4))):y[a]=null;if(ee){for(u=[],d=[],a=0;a<i;a++)if((o=y[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,d[a]=v+1}for(v=u.length;a--;)d[a]&&(d[a]==v?v--:y[a].__u|=4)}if(_)for(a=0;a<h;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ne(s)),_e(s,s));return r}function oe(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=oe(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ne(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function se(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ce(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function le(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ce(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ce(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=ue(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ue(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function de(t,n,r,i,a,o,s,c,l,u){var d,p,h,g,_,y,te,b,C,re,ae,oe,se,ce,le,ue,de,me,ge=n.type;if(n.constructor!==f)return null;128&r.__u&&(l=32&r.__u,d=r.__c.__z)&&(n.__u|=l,p=o=[],d.nodeType==8?c=fe(d,o):o.push(d),c=o[0]||c),(d=e.__b)&&d(n);e:if(typeof ge==`function`){h=s.length;try{if(b=n.props,C=(d=ge.prototype)&&d.render,re=(d=ge.contextType)&&i[d.__c],ae=d?re?re.props.value:d.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(C?n.__c=g=new ge(b,ae):(n.__c=g=new S(b,ae),g.constructor=ge,g.render=ve),re&&re.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),C&&(g.__s||(g.__s=g.state),ge.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=v({},g.__s)),v(g.__s,ge.getDerivedStateFromProps(b,g.__s)))),_=g.props,y=g.state,g.__v=n,r.__c){if(b!==_&&C&&!ge.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(b,ae),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(b,g.__s,ae)){n.__v!=r.__v&&(g.props=b,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),m.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ne(r);break e}g.componentWillUpdate&&g.componentWillUpdate(b,g.__s,ae),C&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(_,y,te)})}else C&&!ge.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),C&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ae,g.props=b,g.__P=t,g.__g&=-5,oe=e.__r,se=C?1:25;do g.__g&=-9,oe&&oe(n),d=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--se);C&&(m.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=v({},i,g.getChildContext())),C&&r.__c&&g.getSnapshotBeforeUpdate&&(te=g.getSnapshotBeforeUpdate(_,y)),ce=d&&d.type===x&&d.key==null?d.props.children:d,b.__P&&(d=c,a=(t=b.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&_e(e,e)}),r.__k=null),c=r.__k&&ne(r,0)),c=ie(t,ce,n,r,i,a,o,s,c,l,u),b.__P&&(n.__e=null,c=d),n.__u&=-161,p&&p.some(ee),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(de=o.indexOf(c||void 0))||(de=o.length);(me=o[de-1])&&me.nodeType==8;)de--;for(;de<o.length;de++)if(me=o[de]){if(o[de]=null,le){if(me==ue)break}else{if(me.nodeType!=8)break;me.data.startsWith(`$s`)&&(ue=fe(le=me))}}}if(!le){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;le=c}(d=fe(le=n.__c.__z||(n.__c.__z=le)))?(n.__e=le,c=d):n.__e=c,c&&=c.nextSibling}else o&&o.some(ee)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||pe(n),(d=r.__c)&&d.__v!=n&&((n.__c=d).__v=n),e.__e(t,n,r)}}else c=n.__e=he(r.__e,n,r,i,a,o,s,l,u,t);return(d=e.diffed)&&d(n),c}function fe(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function pe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(pe))}function me(t,n,r){for(var i=0;i<r.length;)ge(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function he(t,n,r,i,a,o,s,c,l,u){var d,f,m,g,v,y,te,b,x=r.props||p,S=n.props,C=n.type;if(C==`svg`?a=`http://www.w3.org/2000/svg`:C==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((v=o[d])&&(C?v.localName==C:v.nodeType==3)){t=v,o[d]=null;break}}if(!t){if(b=u.ownerDocument||document,!C)return b.createTextNode(S);t=b.createElementNS(a,C,S.is?S:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(C){if(u=C==`template`&&t.content||t,o=C==`textarea`&&S.defaultValue!=null?null:o&&_.call(u.childNodes),!c&&o)for(x={},d=0;d<t.attributes.length;d++)x[(v=t.attributes[d]).name]=v.value;for(d in x)v=x[d],d==`dangerouslySetInnerHTML`?m=v:d==`children`||d in S||d==`value`&&`defaultValue`in S||d==`checked`&&`defaultChecked`in S||le(t,d,null,v,a);for(d in S)v=S[d],d==`children`?g=v:d==`dangerouslySetInnerHTML`?f=v:d==`value`?y=v:d==`checked`?te=v:c&&typeof v!=`function`||x[d]===v||le(t,d,v,x[d],a);f?(c||m&&(f.__html==m.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),n.__k=[]):(m&&(t.textContent=``),(C==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&h.test(C))&&(a=`http://www.w3.org/1999/xhtml`),ie(u,g,n,r,i,a,o,s,o?o[0]:r.__k&&ne(r,0),c,l),o&&o.some(ee)),c&&C!=`textarea`||(d=`value`,C==`progress`&&y==null?t.removeAttribute(d):y==null||y===t[d]&&(C!=`progress`||y)||le(t,d,y,x[d],a),d=`checked`,te!=null&&te!=t[d]&&le(t,d,te,x[d],a))}else x===S||c&&t.data==S||(t.data=S);return t}function ge(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function _e(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||ge(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&_e(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=fe(i,o=[]))&&(i==t.__e&&o.some(ee),ee(a),ee(i)),ee(t.__e)),t.__e=t.__c=t.__=null}function ve(e,t,n){return this.constructor(e,n)}function ye(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=b(x,{children:[t]}),a=[],o=[],de(n,n.__k,i||p,p,n.namespaceURI,i?null:n.firstChild?_.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),me(a,n.__k,o),n.__k.props.children=null}function be(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,C(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+d++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===f},S.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=v({},this.state)),typeof e==`function`&&(e=e(v({},n),this.props)),e&&(v(n,e),this.__v&&(t&&this.__k.push(t),C(this)))},S.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),C(this))},S.prototype.render=x,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={},d=0;var xe,w,Se,Ce=Object.is,we=0,Te=[],Ee=[],T=e,et=T.__r,tt=T.diffed,nt=T.__c,rt=T.unmount;function it(e){var t=xe++;T.__h&&T.__h(w,t,we||e),we=0;var n=w.__H||(w.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function E(e){return we=1,at(bt,e)}function at(e,t,n){var r,i=it(2);return i.t=e,i.__c||(i.__=[n?n(t):bt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);Ce(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=w,w.__f||(w.__f=!0,w.shouldComponentUpdate=(r=w.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,Ce(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function ot(e,t){var n=it(3);!T.__s&&yt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,w.__H.__h.push(n))}function st(e,t){var n=it(4);!T.__s&&yt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,w.__h.push(n))}function ct(e){return we=5,lt(function(){return{current:e}},[])}function lt(e,t){var n=it(7);return yt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function ut(e){var t=w.context[e.__c],n=it(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(w)),t.props.value):e.__}function dt(){for(var e=it(11),t=w.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ft(e){for(var t,n=[],r=function(){try{_t(t)}catch(r){e?T.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=Ee.shift();)r();Ee=n}function pt(){var e;do for(ft(1);e=Te.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(_t),t.__h.some(vt),t.__h=[]}catch(n){t.__h=[],T.__e(n,e.__v)}}while(Ee.length)}T.__k=ft,T.__r=function(e){et&&et(e);var t=e.__c,n=t.__H;n&&(w==t?t.__h=[]:(n.__h.some(_t),n.__h.some(vt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),w=t,xe=0},T.diffed=function(e){tt&&tt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&gt(Te.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),w=null},T.__c=function(e,t){t.some(function(e){try{e.__h.some(_t),e.__h=e.__h.filter(function(e){return!e.__||vt(e)})}catch(t){e.__h=[function(){throw t}]}}),nt&&nt(e,t)},T.unmount=function(e){rt&&rt(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,gt(Ee.push(r))}else _t(r)}catch(e){t=e}}),r.__H=void 0,t&&T.__e(t,r.__v))};var mt=typeof requestAnimationFrame==`function`;function ht(e){var t=function(){clearTimeout(n),mt&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=mt&&requestAnimationFrame(t)}function gt(e){e!=1&&Se==T.requestAnimationFrame||((Se=T.requestAnimationFrame)||ht)(pt)}function _t(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function vt(e){e.__c=e.__()}function yt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!Ce(t,e[n])})}function bt(e,t){return typeof t==`function`?t(e):t}var xt=Symbol.for(`pv`),St=0;function D(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:xt,__v:--St,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var Ct=be(void 0),wt=e=>{let t=ut(Ct);if(e)return e;if(!t)throw Error(`No QueryClient set, use QueryClientProvider to set one`);return t},Tt=({client:e,children:t})=>(ot(()=>(e.mount(),()=>{e.unmount()}),[e]),D(Ct.Provider,{value:e,children:t})),Et={setTimeout:(e,t)=>setTimeout(e,t),clearTimeout:e=>clearTimeout(e),setInterval:(e,t)=>setInterval(e,t),clearInterval:e=>clearInterval(e)},en=new class{#e=Et;setTimeoutProvider(e){this.#e=e}setTimeout(e,t){return this.#e.setTimeout(e,t)}clearTimeout(e){this.#e.clearTimeout(e)}setInterval(e,t){return this.#e.setInterval(e,t)}clearInterval(e){this.#e.clearInterval(e)}},tn=typeof window>`u`||`Deno`in globalThis;function O(){}function nn(e,t){return typeof e==`function`?e(t):e}function rn(e){return typeof e==`number`&&e>=0&&e!==1/0}function an(e,t){return Math.max(e+(t||0)-Date.now(),0)}function k(e,t){return typeof e==`function`?e(t):e}function on(e,t){let{type:n=`all`,exact:r,fetchStatus:i,predicate:a,queryKey:o,stale:s}=e;if(o){if(r){if(t.queryHash!==cn(o,t.options))return!1}else if(!un(t.queryKey,o))return!1}if(n!==`all`){let e=t.isActive();if(n===`active`&&!e||n===`inactive`&&e)return!1}return!(typeof s==`boolean`&&t.isStale()!==s||i&&i!==t.state.fetchStatus||a&&!a(t))}function sn(e,t){let{exact:n,status:r,predicate:i,mutationKey:a}=e;if(a){if(!t.options.mutationKey)return!1;if(n){if(ln(t.options.mutationKey)!==ln(a))return!1}else if(!un(t.options.mutationKey,a))return!1}return!(r&&t.state.status!==r||i&&!i(t))}function cn(e,t){return(t?.queryKeyHashFn||ln)(e)}function ln(e){return JSON.stringify(e,(e,t)=>hn(t)?Object.keys(t).sort().reduce((e,n)=>(e[n]=t[n],e),{}):t)}function un(e,t){if(e===t)return!0;if(typeof e!=typeof t)return!1;if(e&&t&&typeof e==`object`&&typeof t==`object`){if(Array.isArray(e)&&Array.isArray(t)){if(t.length>e.length)return!1;for(let n=0;n<t.length;n++)if(!un(e[n],t[n]))return!1;return!0}let n=Object.keys(t);for(let r of n)if(!un(e[r],t[r]))return!1;return!0}return!1}var dn=Object.prototype.hasOwnProperty;function fn(e,t,n=0){if(e===t)return e;if(n>500)return t;let r=mn(e)&&mn(t);if(!r&&!(hn(e)&&hn(t)))return t;let i=(r?e:Object.keys(e)).length,a=r?t:Object.keys(t),o=a.length,s=r?Array(o):{},c=0;for(let l=0;l<o;l++){let o=r?l:a[l],u=e[o],d=t[o];if(u===d){s[o]=u,(r?l<i:dn.call(e,o))&&c++;continue}if(u===null||d===null||typeof u!=`object`||typeof d!=`object`){s[o]=d;continue}let f=fn(u,d,n+1);s[o]=f,f===u&&c++}return i===o&&c===i?e:s}function pn(e,t){if(!t||Object.keys(e).length!==Object.keys(t).length)return!1;for(let n of Object.keys(e))if(!dn.call(t,n)||e[n]!==t[n])return!1;return!0}function mn(e){return Array.isArray(e)&&e.length===Object.keys(e).length}function hn(e){if(!gn(e))return!1;let t=Object.getPrototypeOf(e),n=t?.constructor;if(n===void 0)return!0;if(typeof n!=`function`)return!1;let r=n.prototype;return!(!gn(r)||!r.hasOwnProperty(`isPrototypeOf`)||t!==Object.prototype)}function gn(e){return Object.prototype.toString.call(e)===`[object Object]`}function _n(e,t,n){return typeof n.structuralSharing==`function`?n.structuralSharing(e,t):n.structuralSharing===!1?t:fn(e,t)}function vn(e,t,n=0){let r=[...e,t];return n&&r.length>n?r.slice(-n):r}function yn(e,t,n=0){let r=[t,...e];return n&&r.length>n?r.slice(0,n):r}var bn=Symbol();function xn(e,t){return!e.queryFn&&t?.initialPromise?()=>t.initialPromise:!e.queryFn||e.queryFn===bn?()=>Promise.reject(Error(`Missing queryFn: '${e.queryHash}'`)):e.queryFn}function Sn(e,t){return typeof e==`function`?e(...t):!!e}var Cn=Symbol();function wn(e,t,n,r){let i=!1,a;return Object.defineProperties(e,{[Cn]:{value:r},signal:{enumerable:!0,get:()=>(a??=t(),i||(i=!0,a.aborted?n():a.addEventListener(`abort`,n,{once:!0})),a)}}),e}var Tn=()=>tn,En=()=>Tn(),er=class{constructor(){this.listeners=new Set,this.subscribe=this.subscribe.bind(this)}subscribe(e){return this.listeners.add(e),this.onSubscribe(),()=>{this.listeners.delete(e),this.onUnsubscribe()}}hasListeners(){return this.listeners.size>0}onSubscribe(){}onUnsubscribe(){}},tr=new class extends er{#e;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e();return window.addEventListener(`visibilitychange`,t,!1),()=>{window.removeEventListener(`visibilitychange`,t)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(e=>{typeof e==`boolean`?this.setFocused(e):this.onFocus()})}setFocused(e){this.#e!==e&&(this.#e=e,this.onFocus())}onFocus(){let e=this.isFocused();this.listeners.forEach(t=>{t(e)})}isFocused(){return typeof this.#e==`boolean`?this.#e:globalThis.document?.visibilityState!==`hidden`}},nr=function(e){setTimeout(e,0)},A=function(){let e=[],t=0,n=e=>{e()},r=e=>{e()},i=nr,a=r=>{t?e.push(r):i(()=>{n(r)})},o=()=>{let t=e;e=[],t.length&&i(()=>{r(()=>{t.forEach(e=>{n(e)})})})};return{batch:e=>{let n;t++;try{n=e()}finally{--t||o()}return n},batchCalls:e=>(...t)=>{a(()=>{e(...t)})},schedule:a,setNotifyFunction:e=>{n=e},setBatchNotifyFunction:e=>{r=e},setScheduler:e=>{i=e}}}(),rr=new class extends er{#e=!0;#t;#n;constructor(){super(),this.#n=e=>{if(typeof window<`u`&&window.addEventListener){let t=()=>e(!0),n=()=>e(!1);return window.addEventListener(`online`,t,!1),window.addEventListener(`offline`,n,!1),()=>{window.removeEventListener(`online`,t),window.removeEventListener(`offline`,n)}}}}onSubscribe(){this.#t||this.setEventListener(this.#n)}onUnsubscribe(){this.hasListeners()||(this.#t?.(),this.#t=void 0)}setEventListener(e){this.#n=e,this.#t?.(),this.#t=e(this.setOnline.bind(this))}setOnline(e){this.#e!==e&&(this.#e=e,this.listeners.forEach(t=>{t(e)}))}isOnline(){return this.#e}};function ir(e){return Math.min(1e3*2**e,3e4)}function ar(e){return(e??`online`)!==`online`||rr.isOnline()}var or=class extends Error{constructor(e){super(`CancelledError`),this.revert=e?.revert,this.silent=e?.silent}};function sr(e){let t=!1,n=0,r,i=`pending`,a,o,s=new Promise((e,t)=>{a=e,o=t});s.catch(O);let c=()=>i!==`pending`,l=t=>{if(!c()){let n=new or(t);h(n),e.onCancel?.(n)}},u=()=>{t=!0},d=()=>{t=!1},f=()=>tr.isFocused()&&(e.networkMode===`always`||rr.isOnline())&&e.canRun(),p=()=>ar(e.networkMode)&&e.canRun(),m=e=>{c()||(r?.(),i=`resolved`,a(e))},h=e=>{c()||(r?.(),i=`rejected`,o(e))},g=t=>new Promise(n=>{r=e=>{(c()||t())&&n(e)},e.onPause?.()}).then(()=>{r=void 0,c()||e.onContinue?.()}),_=()=>{if(c())return;let r,i=n===0?e.initialPromise:void 0;try{r=i??e.fn()}catch(e){r=Promise.reject(e)}Promise.resolve(r).then(m).catch(r=>{if(c())return;let i=e.retry??(En()?0:3),a=e.retryDelay??ir,o=typeof a==`function`?a(n,r):a,s=i===!0||typeof i==`number`&&n<i||typeof i==`function`&&i(n,r);t||!s?h(r):(n++,e.onFail?.(n,r),function(e){return new Promise(t=>{en.setTimeout(t,e)})}(o).then(()=>c()||f()?void 0:g(f)).then(()=>{t?h(r):_()}))})};return{promise:s,status:()=>i,cancel:l,continue:()=>(r?.(),s),cancelRetry:u,continueRetry:d,canStart:p,start:()=>(p()?_():g(p).then(_),s)}}var cr=class{#e;destroy(){this.clearGcTimeout()}scheduleGc(){this.clearGcTimeout(),rn(this.gcTime)&&(this.#e=en.setTimeout(()=>{this.optionalRemove()},this.gcTime))}updateGcTime(e){this.gcTime=Math.max(this.gcTime||0,e??(En()?1/0:3e5))}clearGcTimeout(){this.#e!==void 0&&(en.clearTimeout(this.#e),this.#e=void 0)}};function lr(e){return{onFetch:(t,n)=>{let r=t.options,i=t.fetchOptions?.meta?.fetchMore?.direction,a=t.state.data?.pages||[],o=t.state.data?.pageParams||[],s={pages:[],pageParams:[]},c=0,l=async()=>{let n=!1,l=t,u=e=>{wn(e,()=>t.signal,()=>n=!0,l[Cn])},d=xn(t.options,t.fetchOptions),f=async(e,r,i)=>{if(n)return Promise.reject(t.signal.reason);if(r==null&&e.pages.length)return Promise.resolve(e);let a=(()=>{let e={client:t.client,queryKey:t.queryKey,pageParam:r,direction:i?`backward`:`forward`,meta:t.options.meta};return u(e),e})(),o=await d(a),{maxPages:s}=t.options,c=i?yn:vn;return{pages:c(e.pages,o,s),pageParams:c(e.pageParams,r,s)}};if(i&&a.length){let e=i===`backward`,t=e?dr:ur,n={pages:a,pageParams:o};s=await f(n,t(r,n),e)}else{let t=e??a.length;do{let e=c===0?o[0]===void 0?r.initialPageParam:o[0]:ur(r,s);if(c>0&&e==null)break;s=await f(s,e),c++}while(c<t)}return s};t.fetchFn=t.options.persister?()=>t.options.persister?.(l,{client:t.client,queryKey:t.queryKey,meta:t.options.meta,signal:t.signal},n):l}}}function ur(e,{pages:t,pageParams:n}){let r=t.length-1;return t.length>0?e.getNextPageParam(t[r],t,n[r],n):void 0}function dr(e,{pages:t,pageParams:n}){return t.length>0?e.getPreviousPageParam?.(t[0],t,n[0],n):void 0}function fr(e,t){return t?ur(e,t)!=null:!1}function pr(e,t){return!t||!e.getPreviousPageParam?!1:dr(e,t)!=null}var mr=class extends cr{#e;#t;#n;#r;#i;#a;#o;#s;#c;constructor(e){super(),this.#c=!1,this.#s=e.defaultOptions,this.setOptions(e.options),this.observers=[],this.#i=e.client,this.#r=this.#i.getQueryCache(),this.queryKey=e.queryKey,this.queryHash=e.queryHash,this.#t=_r(this.options),this.state=e.state??this.#t,this.scheduleGc()}get meta(){return this.options.meta}get queryType(){return this.#e}get promise(){return this.#a?.promise}setOptions(e){if(this.options={...this.#s,...e},e?._type&&(this.#e=e._type),this.updateGcTime(this.options.gcTime),this.state&&this.state.data===void 0){let e=_r(this.options);e.data!==void 0&&(this.setState(gr(e.data,e.dataUpdatedAt)),this.#t=e)}}optionalRemove(){!this.observers.length&&this.state.fetchStatus===`idle`&&this.#r.remove(this)}setData(e,t){let n=_n(this.state.data,e,this.options);return this.#l({data:n,type:`success`,dataUpdatedAt:t?.updatedAt,manual:t?.manual}),n}setState(e){this.#l({type:`setState`,state:e})}cancel(e){let t=this.#a?.promise;return this.#a?.cancel(e),t?t.then(O).catch(O):Promise.resolve()}destroy(){super.destroy(),this.cancel({silent:!0})}get resetState(){return this.#t}reset(){this.destroy(),this.setState(this.resetState)}isActive(){return this.observers.some(e=>k(e.options.enabled,this)!==!1)}isDisabled(){return this.getObserversCount()>0?!this.isActive():this.options.queryFn===bn||!this.isFetched()}isFetched(){return this.state.dataUpdateCount+this.state.errorUpdateCount>0}isStatic(){return this.state.data!==void 0&&this.getObserversCount()>0&&this.observers.some(e=>k(e.options.staleTime,this)===`static`)}isStale(){return this.getObserversCount()>0?this.observers.some(e=>e.getCurrentResult().isStale):this.state.data===void 0||this.state.isInvalidated}isStaleByTime(e=0){return this.state.data===void 0?!0:e===`static`?!1:this.state.isInvalidated?!0:!an(this.state.dataUpdatedAt,e)}onFocus(){this.observers.find(e=>e.shouldFetchOnWindowFocus())?.refetch({cancelRefetch:!1}),this.#a?.continue()}onOnline(){this.observers.find(e=>e.shouldFetchOnReconnect())?.refetch({cancelRefetch:!1}),this.#a?.continue()}addObserver(e){this.observers.includes(e)||(this.observers.push(e),this.clearGcTimeout(),this.#r.notify({type:`observerAdded`,query:this,observer:e}))}removeObserver(e){let t=this.observers.indexOf(e);t!==-1&&(this.observers.splice(t,1),this.observers.length||(this.#a&&(this.#c||this.state.fetchStatus===`paused`&&this.state.status===`pending`?this.#a.cancel({revert:!0}):this.#a.cancelRetry()),this.scheduleGc()),this.#r.notify({type:`observerRemoved`,query:this,observer:e}))}getObserversCount(){return this.observers.length}invalidate(){this.state.isInvalidated||this.#l({type:`invalidate`})}async fetch(e,t){if(this.state.fetchStatus!==`idle`&&this.#a?.status()!==`rejected`){if(this.state.data!==void 0&&t?.cancelRefetch)this.cancel({silent:!0});else if(this.#a&&this.#o)return this.#a.continueRetry(),this.#o}if(e&&this.setOptions(e),!this.options.queryFn){let e=this.observers.find(e=>e.options.queryFn);e&&this.setOptions(e.options)}let n=new AbortController,r=e=>{Object.defineProperties(e,{[Cn]:{value:n.signal,enumerable:!0},signal:{enumerable:!0,get:()=>(this.#c=!0,n.signal)}})},i=()=>{let e=xn(this.options,t),n=(()=>{let e={client:this.#i,queryKey:this.queryKey,meta:this.meta};return r(e),e})();return this.#c=!1,this.options.persister?this.options.persister(e,n,this):e(n)},a=(()=>{let e={fetchOptions:t,options:this.options,queryKey:this.queryKey,client:this.#i,state:this.state,fetchFn:i};return r(e),e})();(this.#e===`infinite`?lr(this.options.pages):this.options.behavior)?.onFetch(a,this),this.#n=this.state,(this.state.fetchStatus===`idle`||this.state.fetchMeta!==a.fetchOptions?.meta)&&this.#l({type:`fetch`,meta:a.fetchOptions?.meta});let o=this.#a=sr({initialPromise:t?.initialPromise,fn:a.fetchFn,onCancel:e=>{e instanceof or&&e.revert&&this.setState({...this.#n,fetchStatus:`idle`}),n.abort()},onFail:(e,t)=>{this.#l({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#l({type:`pause`})},onContinue:()=>{this.#l({type:`continue`})},retry:a.options.retry,retryDelay:a.options.retryDelay,networkMode:a.options.networkMode,canRun:()=>!0}),s=(async()=>{try{let e=await o.promise;if(e===void 0)throw Error(`${this.queryHash} data is undefined`);return this.setData(e),this.#r.config.onSuccess?.(e,this),this.#r.config.onSettled?.(e,this.state.error,this),e}catch(e){if(e instanceof or){if(e.silent){if(this.#a!==o&&this.#o)return this.#o;throw e}if(e.revert){if(this.state.data===void 0)throw e;return this.state.data}}throw this.#l({type:`error`,error:e}),this.#r.config.onError?.(e,this),this.#r.config.onSettled?.(this.state.data,e,this),e}finally{this.#a===o&&(this.#a=void 0,this.#o=void 0),this.scheduleGc()}})();return this.#o=s,o.start(),s}#l(e){let t=t=>{switch(e.type){case`failed`:return{...t,fetchFailureCount:e.failureCount,fetchFailureReason:e.error};case`pause`:return{...t,fetchStatus:`paused`};case`continue`:return{...t,fetchStatus:`fetching`};case`fetch`:return{...t,...hr(t.data,this.options),fetchMeta:e.meta??null};case`success`:let n={...t,...gr(e.data,e.dataUpdatedAt),dataUpdateCount:t.dataUpdateCount+1,...!e.manual&&{fetchStatus:`idle`,fetchFailureCount:0,fetchFailureReason:null}};return this.#n=e.manual?n:void 0,n;case`error`:let r=e.error;return{...t,error:r,errorUpdateCount:t.errorUpdateCount+1,errorUpdatedAt:Date.now(),fetchFailureCount:t.fetchFailureCount+1,fetchFailureReason:r,fetchStatus:`idle`,status:`error`,isInvalidated:!0};case`invalidate`:return{...t,isInvalidated:!0};case`setState`:return{...t,...e.state}}};this.state=t(this.state),A.batch(()=>{this.observers.slice().forEach(e=>{e.onQueryUpdate()}),this.#r.notify({query:this,type:`updated`,action:e})})}};function hr(e,t){return{fetchFailureCount:0,fetchFailureReason:null,fetchStatus:ar(t.networkMode)?`fetching`:`paused`,...e===void 0&&{error:null,status:`pending`}}}function gr(e,t){return{data:e,dataUpdatedAt:t??Date.now(),error:null,isInvalidated:!1,status:`success`}}function _r(e){let t=typeof e.initialData==`function`?e.initialData():e.initialData,n=t!==void 0,r=n?typeof e.initialDataUpdatedAt==`function`?e.initialDataUpdatedAt():e.initialDataUpdatedAt:0;return{data:t,dataUpdateCount:0,dataUpdatedAt:n?r??Date.now():0,error:null,errorUpdateCount:0,errorUpdatedAt:0,fetchFailureCount:0,fetchFailureReason:null,fetchMeta:null,isInvalidated:!1,status:n?`success`:`pending`,fetchStatus:`idle`}}var vr=class extends er{#e;#t=void 0;#n=void 0;#r=void 0;#i;#a;#o;#s;#c;#l;#u;#d;#f;#p=new Set;constructor(e,t){super(),this.options=t,this.#e=e,this.#o=null,this.bindMethods(),this.setOptions(t)}bindMethods(){this.refetch=this.refetch.bind(this)}onSubscribe(){this.listeners.size===1&&(this.#t.addObserver(this),yr(this.#t,this.options)?this.#m():this.updateResult(),this.#y())}onUnsubscribe(){this.hasListeners()||this.destroy()}shouldFetchOnReconnect(){return br(this.#t,this.options,this.options.refetchOnReconnect)}shouldFetchOnWindowFocus(){return br(this.#t,this.options,this.options.refetchOnWindowFocus)}destroy(){this.listeners=new Set,this.#b(),this.#x(),this.#t.removeObserver(this)}setOptions(e){let t=this.options,n=this.#t;if(this.options=this.#e.defaultQueryOptions(e),this.options.enabled!==void 0&&typeof this.options.enabled!=`boolean`&&typeof this.options.enabled!=`function`&&typeof k(this.options.enabled,this.#t)!=`boolean`)throw Error(`Expected enabled to be a boolean or a callback that returns a boolean`);this.#S(),this.#t.setOptions(this.options),t._defaulted&&!pn(this.options,t)&&this.#e.getQueryCache().notify({type:`observerOptionsUpdated`,query:this.#t,observer:this});let r=this.hasListeners();r&&xr(this.#t,n,this.options,t)&&this.#m(),this.updateResult(),r&&(this.#t!==n||k(this.options.enabled,this.#t)!==k(t.enabled,this.#t)||k(this.options.staleTime,this.#t)!==k(t.staleTime,this.#t))&&this.#g();let i=this.#_();r&&(this.#t!==n||k(this.options.enabled,this.#t)!==k(t.enabled,this.#t)||i!==this.#f)&&this.#v(i)}getOptimisticResult(e){let t=this.#e.getQueryCache().build(this.#e,e),n=this.createResult(t,e);return pn(this.getCurrentResult(),n)||(this.#r=n,this.#a=this.options,this.#i=this.#t.state),n}getCurrentResult(){return this.#r}trackResult(e,t){return new Proxy(e,{get:(e,n)=>(this.trackProp(n),t?.(n),Reflect.get(e,n))})}trackProp(e){this.#p.add(e)}getCurrentQuery(){return this.#t}refetch({...e}={}){return this.fetch({...e})}fetchOptimistic(e){let t=this.#e.defaultQueryOptions(e),n=this.#e.getQueryCache().build(this.#e,t),r=()=>{},i,a=new Promise(e=>{i=e,r=this.#e.getQueryCache().subscribe(i=>{i.type===`updated`&&i.query.queryHash===n.queryHash&&n.state.data!==void 0&&(r(),e(this.createResult(n,t)))})});return Promise.race([n.fetch(t).then(()=>{let e=this.createResult(n,t);return i?.(e),e}).finally(()=>{r()}),a])}fetch(e){return this.#m({...e,cancelRefetch:e.cancelRefetch??!0}).then(()=>(this.updateResult(),this.#r))}#m(e){this.#S();let t=this.#t.fetch(this.options,e);return e?.throwOnError||(t=t.catch(O)),t}#h(e){return!En()&&k(this.options.enabled,this.#t)!==!1&&rn(e)}#g(){this.#b();let e=k(this.options.staleTime,this.#t);if(this.#r.isStale||!this.#h(e))return;let t=an(this.#r.dataUpdatedAt,e)+1;this.#u=en.setTimeout(()=>{this.#r.isStale||this.updateResult()},t)}#_(){return k(this.options.refetchInterval,this.#t)??!1}#v(e){this.#x(),this.#f=e,this.#f!==0&&this.#h(this.#f)&&(this.#d=en.setInterval(()=>{(this.options.refetchIntervalInBackground||tr.isFocused())&&this.#m()},this.#f))}#y(){this.#g(),this.#v(this.#_())}#b(){this.#u!==void 0&&(en.clearTimeout(this.#u),this.#u=void 0)}#x(){this.#d!==void 0&&(en.clearInterval(this.#d),this.#d=void 0)}createResult(e,t){let n=this.#t,r=this.options,i=this.#r,a=this.#i,o=this.#a,s=e===n?this.#n:e.state,{state:c}=e,l={...c},u=!1,d;if(t._optimisticResults){let i=this.hasListeners(),a=!i&&yr(e,t),o=i&&xr(e,n,t,r);(a||o)&&(l={...l,...hr(c.data,e.options)}),t._optimisticResults===`isRestoring`&&(l.fetchStatus=`idle`)}let{error:f,errorUpdatedAt:p,status:m}=l;d=l.data;let h=!1;if(t.placeholderData!==void 0&&d===void 0&&m===`pending`){let e;i?.isPlaceholderData&&t.placeholderData===o?.placeholderData?(e=i.data,h=!0):e=typeof t.placeholderData==`function`?t.placeholderData(this.#l?.state.data,this.#l):t.placeholderData,e!==void 0&&(m=`success`,d=_n(i?.data,e,t),u=!0)}if(t.select&&d!==void 0&&!h){if(i&&d===a?.data&&t.select===this.#s)d=this.#c;else try{this.#s=t.select,d=t.select(d),d=_n(i?.data,d,t),this.#c=d,this.#o=null}catch(e){this.#o=e}}else d===void 0&&(this.#o=null);this.#o&&(f=this.#o,d=this.#c,p=i?.error===f?i.errorUpdatedAt:Date.now(),m=`error`,u=!1);let g=l.fetchStatus===`fetching`,_=m===`pending`,v=m===`error`,ee=_&&g,y=d!==void 0;return{status:m,fetchStatus:l.fetchStatus,isPending:_,isSuccess:m===`success`,isError:v,isInitialLoading:ee,isLoading:ee,data:d,dataUpdatedAt:l.dataUpdatedAt,error:f,errorUpdatedAt:p,failureCount:l.fetchFailureCount,failureReason:l.fetchFailureReason,errorUpdateCount:l.errorUpdateCount,isFetched:e.isFetched(),isFetchedAfterMount:l.dataUpdateCount>s.dataUpdateCount||l.errorUpdateCount>s.errorUpdateCount,isFetching:g,isRefetching:g&&!_,isLoadingError:v&&!y,isPaused:l.fetchStatus===`paused`,isPlaceholderData:u,isRefetchError:v&&y,isStale:Sr(e,t),refetch:this.refetch,isEnabled:k(t.enabled,e)!==!1}}updateResult(){let e=this.#r,t=this.createResult(this.#t,this.options);if(this.#i=this.#t.state,this.#a=this.options,this.#i.data!==void 0&&(this.#l=this.#t),pn(t,e))return;this.#r=t;let n=(()=>{if(!e)return!0;let{notifyOnChangeProps:t}=this.options,n=typeof t==`function`?t():t;if(n===`all`||!n&&!this.#p.size||this.options.throwOnError&&this.#r.error!==e.error)return!0;for(let t of n??this.#p)if(this.#r[t]!==e[t])return!0;return!1})();A.batch(()=>{n&&this.listeners.forEach(e=>{e(this.#r)}),this.#e.getQueryCache().notify({query:this.#t,type:`observerResultsUpdated`})})}#S(){let e=this.#e.getQueryCache().build(this.#e,this.options);if(e===this.#t)return;let t=this.#t;this.#t=e,this.#n=e.state,this.hasListeners()&&(t?.removeObserver(this),e.addObserver(this))}onQueryUpdate(){this.updateResult(),this.hasListeners()&&this.#y()}};function yr(e,t){return function(e,t){return k(t.enabled,e)!==!1&&e.state.data===void 0&&(e.state.status!==`error`||k(t.retryOnMount,e)!==!1)}(e,t)||e.state.data!==void 0&&br(e,t,t.refetchOnMount)}function br(e,t,n){if(k(t.enabled,e)!==!1&&k(t.staleTime,e)!==`static`){let r=k(n,e);return r===`always`||r!==!1&&Sr(e,t)}return!1}function xr(e,t,n,r){return(e!==t||k(r.enabled,e)===!1)&&(!n.suspense||e.state.status!==`error`)&&Sr(e,n)}function Sr(e,t){return k(t.enabled,e)!==!1&&e.isStaleByTime(k(t.staleTime,e))}var Cr=class extends vr{constructor(e,t){super(e,t)}bindMethods(){super.bindMethods(),this.fetchNextPage=this.fetchNextPage.bind(this),this.fetchPreviousPage=this.fetchPreviousPage.bind(this)}setOptions(e){e._type=`infinite`,super.setOptions(e)}getOptimisticResult(e){return e._type=`infinite`,super.getOptimisticResult(e)}fetchNextPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`forward`}}})}fetchPreviousPage(e){return this.fetch({...e,meta:{fetchMore:{direction:`backward`}}})}createResult(e,t){let{state:n}=e,r=super.createResult(e,t),{isFetching:i,isRefetching:a,isError:o,isRefetchError:s}=r,c=n.fetchMeta?.fetchMore?.direction,l=o&&c===`forward`,u=i&&c===`forward`,d=o&&c===`backward`,f=i&&c===`backward`;return{...r,fetchNextPage:this.fetchNextPage,fetchPreviousPage:this.fetchPreviousPage,hasNextPage:fr(t,n.data),hasPreviousPage:pr(t,n.data),isFetchNextPageError:l,isFetchingNextPage:u,isFetchPreviousPageError:d,isFetchingPreviousPage:f,isRefetchError:s&&!l&&!d,isRefetching:a&&!u&&!f}}},wr=class extends cr{#e;#t;#n;#r;constructor(e){super(),this.#e=e.client,this.mutationId=e.mutationId,this.#n=e.mutationCache,this.#t=[],this.state=e.state||Tr(),this.setOptions(e.options),this.scheduleGc()}setOptions(e){this.options=e,this.updateGcTime(this.options.gcTime)}get meta(){return this.options.meta}addObserver(e){this.#t.includes(e)||(this.#t.push(e),this.clearGcTimeout(),this.#n.notify({type:`observerAdded`,mutation:this,observer:e}))}removeObserver(e){this.#t=this.#t.filter(t=>t!==e),this.scheduleGc(),this.#n.notify({type:`observerRemoved`,mutation:this,observer:e})}optionalRemove(){this.#t.length||(this.state.status===`pending`?this.scheduleGc():this.#n.remove(this))}continue(){return this.#r?.continue()??(this.state.status===`pending`?this.execute(this.state.variables):Promise.resolve())}async execute(e){let t=()=>{this.#i({type:`continue`})},n={client:this.#e,meta:this.options.meta,mutationKey:this.options.mutationKey},r=this.#r=sr({fn:()=>this.options.mutationFn?this.options.mutationFn(e,n):Promise.reject(Error(`No mutationFn found`)),onFail:(e,t)=>{this.#i({type:`failed`,failureCount:e,error:t})},onPause:()=>{this.#i({type:`pause`})},onContinue:t,retry:this.options.retry??0,retryDelay:this.options.retryDelay,networkMode:this.options.networkMode,canRun:()=>this.#n.canRun(this)}),i=this.state.status===`pending`,a=!r.canStart();try{if(i)t();else{this.#i({type:`pending`,variables:e,isPaused:a}),this.#n.config.onMutate&&await this.#n.config.onMutate(e,this,n);let t=await this.options.onMutate?.(e,n);t!==this.state.context&&this.#i({type:`pending`,context:t,variables:e,isPaused:a})}this.state.isPaused&&r.canStart()&&t();let o=await r.start();return await this.#n.config.onSuccess?.(o,e,this.state.context,this,n),await this.options.onSuccess?.(o,e,this.state.context,n),await this.#n.config.onSettled?.(o,null,this.state.variables,this.state.context,this,n),await this.options.onSettled?.(o,null,e,this.state.context,n),this.#i({type:`success`,data:o}),o}catch(t){try{await this.#n.config.onError?.(t,e,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onError?.(t,e,this.state.context,n)}catch(e){Promise.reject(e)}try{await this.#n.config.onSettled?.(void 0,t,this.state.variables,this.state.context,this,n)}catch(e){Promise.reject(e)}try{await this.options.onSettled?.(void 0,t,e,this.state.context,n)}catch(e){Promise.reject(e)}throw this.#i({type:`error`,error:t}),t}finally{this.#r===r&&(this.#r=void 0),this.#n.runNext(this)}}#i(e){let t=t=>{switch(e.type){case`failed`:return{...t,failureCount:e.failureCount,failureReason:e.error};case`pause`:return{...t,isPaused:!0};case`continue`:return{...t,isPaused:!1};case`pending`:return{...t,context:e.context,data:void 0,failureCount:0,failureReason:null,error:null,isPaused:e.isPaused,status:`pending`,variables:e.variables,submittedAt:Date.now()};case`success`:return{...t,data:e.data,failureCount:0,failureReason:null,error:null,status:`success`,isPaused:!1};case`error`:return{...t,data:void 0,error:e.error,failureCount:t.failureCount+1,failureReason:e.error,isPaused:!1,status:`error`}}};this.state=t(this.state),A.batch(()=>{this.#t.forEach(t=>{t.onMutationUpdate(e)}),this.#n.notify({mutation:this,type:`updated`,action:e})})}};function Tr(){return{context:void 0,data:void 0,error:null,failureCount:0,failureReason:null,isPaused:!1,status:`idle`,variables:void 0,submittedAt:0}}var Er=class extends er{#e;#t;#n;constructor(e={}){super(),this.config=e,this.#e=new Set,this.#t=new Map,this.#n=0}build(e,t,n){let r=new wr({client:e,mutationCache:this,mutationId:++this.#n,options:e.defaultMutationOptions(t),state:n});return this.add(r),r}add(e){this.#e.add(e);let t=ei(e);if(typeof t==`string`){let n=this.#t.get(t);n?n.push(e):this.#t.set(t,[e])}this.notify({type:`added`,mutation:e})}remove(e){if(this.#e.delete(e)){let t=ei(e);if(typeof t==`string`){let n=this.#t.get(t);if(n){if(n.length>1){let t=n.indexOf(e);t!==-1&&n.splice(t,1)}else n[0]===e&&this.#t.delete(t)}}}this.notify({type:`removed`,mutation:e})}canRun(e){let t=ei(e);if(typeof t==`string`){let n=this.#t.get(t)?.find(e=>e.state.status===`pending`);return!n||n===e}return!0}runNext(e){let t=ei(e);return typeof t==`string`?(this.#t.get(t)?.find(t=>t!==e&&t.state.isPaused))?.continue()??Promise.resolve():Promise.resolve()}clear(){A.batch(()=>{let e=this.getAll();this.#e.clear(),this.#t.clear(),e.forEach(e=>{this.notify({type:`removed`,mutation:e})})})}getAll(){return Array.from(this.#e)}find(e){let t={exact:!0,...e};return this.getAll().find(e=>sn(t,e))}findAll(e={}){return this.getAll().filter(t=>sn(e,t))}notify(e){A.batch(()=>{this.listeners.forEach(t=>{t(e)})})}resumePausedMutations(){let e=this.getAll().filter(e=>e.state.isPaused);return A.batch(()=>Promise.all(e.map(e=>e.continue().catch(O))))}};function ei(e){return e.options.scope?.id}var ti=class extends er{#e;constructor(e={}){super(),this.config=e,this.#e=new Map}build(e,t,n){let r=t.queryKey,i=t.queryHash??cn(r,t),a=this.get(i);return a||(a=new mr({client:e,queryKey:r,queryHash:i,options:e.defaultQueryOptions(t),state:n,defaultOptions:e.getQueryDefaults(r)}),this.add(a)),a}add(e){this.#e.has(e.queryHash)||(this.#e.set(e.queryHash,e),this.notify({type:`added`,query:e}))}remove(e){this.#e.get(e.queryHash)===e&&(e.destroy(),this.#e.delete(e.queryHash),this.notify({type:`removed`,query:e}))}clear(){A.batch(()=>{this.getAll().forEach(e=>{this.remove(e)})})}get(e){return this.#e.get(e)}getAll(){return[...this.#e.values()]}find(e){let t={exact:!0,...e};return this.getAll().find(e=>on(t,e))}findAll(e={}){let t=this.getAll();return Object.keys(e).length>0?t.filter(t=>on(e,t)):t}notify(e){A.batch(()=>{this.listeners.forEach(t=>{t(e)})})}onFocus(){A.batch(()=>{this.getAll().forEach(e=>{e.onFocus()})})}onOnline(){A.batch(()=>{this.getAll().forEach(e=>{e.onOnline()})})}},ni=class{#e;#t;#n;#r;#i;#a;#o;#s;constructor(e={}){this.#e=e.queryCache||new ti,this.#t=e.mutationCache||new Er,this.#n=e.defaultOptions||{},this.#r=new Map,this.#i=new Map,this.#a=0}mount(){this.#a++,this.#a===1&&(this.#o=tr.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onFocus())}),this.#s=rr.subscribe(async e=>{e&&(await this.resumePausedMutations(),this.#e.onOnline())}))}unmount(){this.#a--,this.#a===0&&(this.#o?.(),this.#o=void 0,this.#s?.(),this.#s=void 0)}isFetching(e){return this.#e.findAll({...e,fetchStatus:`fetching`}).length}isMutating(e){return this.#t.findAll({...e,status:`pending`}).length}getQueryData(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state.data}ensureQueryData(e){let t=this.defaultQueryOptions(e),n=this.#e.build(this,t),r=n.state.data;return r===void 0?this.fetchQuery(e):(e.revalidateIfStale&&n.isStaleByTime(k(t.staleTime,n))&&this.prefetchQuery(t),Promise.resolve(r))}getQueriesData(e){return this.#e.findAll(e).map(({queryKey:e,state:t})=>[e,t.data])}setQueryData(e,t,n){let r=this.defaultQueryOptions({queryKey:e}),i=nn(t,this.#e.get(r.queryHash)?.state.data);if(i!==void 0)return this.#e.build(this,r).setData(i,{...n,manual:!0})}setQueriesData(e,t,n){return A.batch(()=>this.#e.findAll(e).map(({queryKey:e})=>[e,this.setQueryData(e,t,n)]))}getQueryState(e){let t=this.defaultQueryOptions({queryKey:e});return this.#e.get(t.queryHash)?.state}removeQueries(e){let t=this.#e;A.batch(()=>{t.findAll(e).forEach(e=>{t.remove(e)})})}resetQueries(e,t){let n=this.#e;return A.batch(()=>{let r=n.findAll(e),i=new Set(r);return r.forEach(e=>{e.reset()}),this.refetchQueries({type:`active`,predicate:e=>i.has(e)},t)})}cancelQueries(e,t={}){let n={revert:!0,...t},r=A.batch(()=>this.#e.findAll(e).map(e=>e.cancel(n)));return Promise.all(r).then(O).catch(O)}invalidateQueries(e,t={}){return A.batch(()=>(this.#e.findAll(e).forEach(e=>{e.invalidate()}),e?.refetchType===`none`?Promise.resolve():this.refetchQueries({...e,type:e?.refetchType??e?.type??`active`},t)))}refetchQueries(e,t={}){let n={...t,cancelRefetch:t.cancelRefetch??!0},r=A.batch(()=>this.#e.findAll(e).filter(e=>!e.isDisabled()&&!e.isStatic()).map(e=>{let t=e.fetch(void 0,n),r=e.state.fetchStatus===`paused`;return(!n.throwOnError||r)&&(t=t.catch(O)),r?Promise.resolve():t}));return Promise.all(r).then(O)}async query(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t),r=n.isStaleByTime(k(t.staleTime,n))?await n.fetch(t):n.state.data,i=t.select;return i?i(r):r}fetchQuery(e){let t=this.defaultQueryOptions(e);t.retry===void 0&&(t.retry=!1);let n=this.#e.build(this,t);return n.isStaleByTime(k(t.staleTime,n))?n.fetch(t):Promise.resolve(n.state.data)}prefetchQuery(e){return this.fetchQuery(e).then(O).catch(O)}infiniteQuery(e){return e._type=`infinite`,this.query(e)}fetchInfiniteQuery(e){return e._type=`infinite`,this.fetchQuery(e)}prefetchInfiniteQuery(e){return this.fetchInfiniteQuery(e).then(O).catch(O)}ensureInfiniteQueryData(e){return e._type=`infinite`,this.ensureQueryData(e)}resumePausedMutations(){return rr.isOnline()?this.#t.resumePausedMutations():Promise.resolve()}getQueryCache(){return this.#e}getMutationCache(){return this.#t}getDefaultOptions(){return this.#n}setDefaultOptions(e){this.#n=e}setQueryDefaults(e,t){this.#r.set(ln(e),{queryKey:e,defaultOptions:t})}getQueryDefaults(e){let t=[...this.#r.values()],n={};return t.forEach(t=>{un(e,t.queryKey)&&Object.assign(n,t.defaultOptions)}),n}setMutationDefaults(e,t){this.#i.set(ln(e),{mutationKey:e,defaultOptions:t})}getMutationDefaults(e){let t=[...this.#i.values()],n={};return t.forEach(t=>{un(e,t.mutationKey)&&Object.assign(n,t.defaultOptions)}),n}defaultQueryOptions(e){if(e._defaulted)return e;let t={...this.#n.queries,...this.getQueryDefaults(e.queryKey),...e,_defaulted:!0};return t.queryHash||=cn(t.queryKey,t),t.refetchOnReconnect===void 0&&(t.refetchOnReconnect=t.networkMode!==`always`),t.throwOnError===void 0&&(t.throwOnError=!!t.suspense),!t.networkMode&&t.persister&&(t.networkMode=`offlineFirst`),t.queryFn===bn&&(t.enabled=!1),t}defaultMutationOptions(e){return e?._defaulted?e:{...this.#n.mutations,...e?.mutationKey&&this.getMutationDefaults(e.mutationKey),...e,_defaulted:!0}}clear(){this.#e.clear(),this.#t.clear()}},ri=be(!1),ii=()=>ut(ri);ri.Provider;var ai=be(function(){let e=!1;return{clearReset:()=>{e=!1},reset:()=>{e=!0},isReset:()=>e}}()),oi=()=>ut(ai),si=(e,t,n)=>{let r=n?.state.status===`error`&&typeof e.throwOnError==`function`?Sn(e.throwOnError,[n.state.error,n]):e.throwOnError;(e.suspense||r)&&(t.isReset()||(e.retryOnMount=!1))},ci=e=>{ot(()=>{e.clearReset()},[e])},li=({result:e,errorResetBoundary:t,throwOnError:n,query:r,suspense:i})=>e.isError&&!t.isReset()&&!e.isFetching&&r&&(i&&e.data===void 0||Sn(n,[e.error,r])),ui=e=>{if(e.suspense){let t=1e3,n=e=>e===`static`?e:Math.max(e??t,t),r=e.staleTime;e.staleTime=typeof r==`function`?(...e)=>n(r(...e)):n(r),typeof e.gcTime==`number`&&(e.gcTime=Math.max(e.gcTime,t))}},di=(e,t)=>e?.suspense&&t.isPending,fi=(e,t,n)=>t.fetchOptimistic(e).catch(()=>{n.clearReset()});function pi(e,t){let n=t(),[{_instance:r},i]=E({_instance:{_value:n,_getSnapshot:t}});return st(()=>{r._value=n,r._getSnapshot=t,mi(r)&&i({_instance:r})},[e,n,t]),ot(()=>(mi(r)&&i({_instance:r}),e(()=>{mi(r)&&i({_instance:r})})),[e]),n}function mi(e){let t=e._getSnapshot,n=e._value;try{let e=t();return!Object.is(n,e)}catch{return!0}}function hi(e,t,n){let r=ii(),i=oi(),a=wt(n),o=a.defaultQueryOptions(e),s=a.getQueryCache().get(o.queryHash),c=e.subscribed!==!1;o._optimisticResults=r?`isRestoring`:c?`optimistic`:void 0,ui(o),si(o,i,s),ci(i);let[l]=E(()=>new t(a,o)),u=l.getOptimisticResult(o);ot(()=>{l.setOptions(o)},[o,l]);let d=!r&&c;if(pi(function(e,t){return we=8,lt(function(){return e},t)}(e=>{let t=d?l.subscribe(A.batchCalls(e)):O;return l.updateResult(),t},[l,d]),()=>l.getCurrentResult()),di(o,u))throw fi(o,l,i);if(li({result:u,errorResetBoundary:i,throwOnError:o.throwOnError,query:s,suspense:o.suspense}))throw u.error;return o.notifyOnChangeProps?u:l.trackResult(u)}function j(e,t){return hi(e,vr,t)}var gi=typeof window<`u`&&window.document!==void 0&&window.document.createElement!==void 0;function _i(e,t){return e===t&&(e!==0||1/e==1/t)||e!==e&&t!==t}function vi(e,t,n){n&&!gi&&(t=n);let r=t(),[{_instance:i},a]=E({_instance:{_value:r,_getSnapshot:t}});return st(()=>{i._value=r,i._getSnapshot=t,_i(i._value,t())||a({_instance:i})},[e,r,t]),ot(()=>(_i(i._value,i._getSnapshot())||a({_instance:i}),e(()=>{_i(i._value,i._getSnapshot())||a({_instance:i})})),[e]),r}var yi=[`popstate`,`pushState`,`replaceState`,`hashchange`],bi=[],xi=()=>bi.forEach(e=>e()),Si=e=>(bi.push(e)===1&&yi.forEach(e=>addEventListener(e,xi)),()=>{(bi=bi.filter(t=>t!==e)).length||yi.forEach(e=>removeEventListener(e,xi))}),Ci=(e,t)=>vi(Si,e,t),wi=()=>location.search,Ti=({ssrSearch:e}={})=>Ci(wi,e==null?wi:()=>e),Ei=()=>location.pathname,ea=({ssrPath:e}={})=>Ci(Ei,e==null?Ei:()=>e),ta=(e,{replace:t=!1,state:n=null}={})=>history[t?`replaceState`:`pushState`](n,``,e),na=e=>[ea(e),ta],ra=Symbol.for(`wouter_v3`);if(typeof history<`u`&&window[ra]===void 0){for(let e of[`pushState`,`replaceState`]){let t=history[e];history[e]=function(){let n=t.apply(this,arguments),r=new Event(e);return r.arguments=arguments,dispatchEvent(r),n}}Object.defineProperty(window,ra,{value:!0})}var ia=(e=``)=>e===`/`?``:e,aa=(e,t)=>(e=oa(ia(e)),t=oa(t),!e||(t.toLowerCase()+`/`).startsWith(e.toLowerCase()+`/`)?t.slice(e.length)||`/`:`~`+t),oa=e=>{try{return e.includes(`%`)?decodeURI(e):e}catch{return e}},sa={hook:na,searchHook:Ti,parser:function(e,t){if(e instanceof RegExp)return{keys:!1,pattern:e};var n,r,i,a,o=[],s=``,c=e.split(`/`);for(c[0]||c.shift();i=c.shift();)(n=i[0])===`*`?(o.push(n),s+=i[1]===`?`?`(?:/(.*))?`:`/(.*)`):n===`:`?(r=i.indexOf(`?`,1),a=i.indexOf(`.`,1),o.push(i.substring(1,~r?r:~a?a:i.length)),s+=~r&&!~a?`(?:/([^/]+?))?`:`/([^/]+?)`,~a&&(s+=(~r?`?`:``)+`\\`+i.substring(a))):s+=`/`+i;return{keys:o,pattern:RegExp(`^`+s+(t?`(?=$|/)`:`/?$`),`i`)}},base:``,ssrPath:void 0,ssrSearch:void 0,ssrContext:void 0,hrefs:e=>e,aroundNav:(e,t,n)=>e(t,n)},ca=be(sa),la=()=>ut(ca),ua={},da=be(ua),fa=()=>ut(da),pa=(e,t=e.base)=>aa(t,e.hook(e)[0]),ma=(e,t,n,r)=>{let{pattern:i,keys:a}=t instanceof RegExp?{pattern:t}:e(t||`*`,r),o=i.exec(n);if(!o)return[!1,null];let s={};for(let e=1;e<o.length;e++)s[e-1]=o[e];if(a)for(let e=0;e<a.length;e++)s[a[e]]=o[e+1];else Object.assign(s,o.groups);return r?[!0,s,o[0]]:[!0,s]},ha=({children:e,...t})=>{let n=la(),r=t.hook?sa:n,i=r;if(t.ssrPath){let[e,n=t.ssrSearch??``]=t.ssrPath.split(`?`);e&&(t.ssrSearch=n,t.ssrPath=e)}t.hrefs=t.hrefs??t.hook?.hrefs,t.searchHook=t.searchHook??t.hook?.searchHook;let a=ct(r),o=a.current,s=o;for(let e in r){let n=e===`base`?r[e]+(t[e]??``):t[e]??r[e];n!==s[e]&&(o===s&&(a.current=s={...s}),s[e]=n),(n!==r[e]||n!==i[e])&&(i=s)}return y(ca.Provider,{value:i},e)},ga=({children:e,component:t},n)=>t?y(t,{params:n}):typeof e==`function`?e(n):e,_a=e=>{let t=ct(ua),n=t.current,r=Object.keys(e);return t.current=r.length!==Object.keys(n).length||r.some(t=>e[t]!==n[t])?e:n},M=({path:e,nest:t,match:n,...r})=>{let i=la(),a=pa(i),[o,s,c]=n??ma(i.parser,e,a,t),l=_a({...fa(),...s});if(!o)return null;let u=ga(r,l);return y(da.Provider,{value:l},c?y(ha,{base:c},u):u)},va=(e,t=[])=>{if(Array.isArray(e))for(let n of e)va(n&&n.type===x?n.props.children:n,t);else t.push(e);return t},ya=({children:e,location:t})=>{let r=la(),i=pa(r);for(let a of va(e)){let e=0;if(n(a)&&(e=ma(r.parser,a.props.path,t||i,a.props.nest))[0])return te(a,{match:e})}return null},ba=[],xa=()=>ba.forEach(e=>e()),Sa=e=>(ba.push(e)===1&&addEventListener(`hashchange`,xa),()=>{(ba=ba.filter(t=>t!==e)).length||removeEventListener(`hashchange`,xa)}),Ca=/^#?\/?/,wa=()=>`/`+location.hash.replace(Ca,``),Ta=(e,{state:t=null,replace:n=!1}={})=>{let r=location.href,[i,a]=e.replace(Ca,``).split(`?`),o=new URL(r);o.hash=`/${i}`,a!==void 0&&(o.search=a);let s=o.href;history[n?`replaceState`:`pushState`](t,``,s);let c=typeof HashChangeEvent<`u`?new HashChangeEvent(`hashchange`,{oldURL:r,newURL:s}):new Event(`hashchange`,{detail:{oldURL:r,newURL:s}});dispatchEvent(c)},Ea=({ssrPath:e=`/`}={})=>[vi(Sa,wa,()=>e),Ta];Ea.hrefs=e=>`#`+e;var eo=new ni({defaultOptions:{queries:{retry:!1,networkMode:`always`,gcTime:0,refetchOnWindowFocus:!1,placeholderData:function(e){return e}}}});function to(...e){for(let t of e)eo.invalidateQueries({queryKey:[t]})}var no=2e3,ro=2e4;async function io(e){let t=await fetch(`/pack/${e}`,{signal:AbortSignal.timeout(ro)});if(!t.ok)throw Error(`${t.url} answered ${t.status}`);return t.json()}var ao=e=>io(`words/${e}.json`);async function oo(e){let t=document.getElementById(`unreachable`);for(;;)try{let n=await e();return t.hidden=!0,n}catch(e){console.warn(e),t.hidden=!1,await new Promise(e=>setTimeout(e,no))}}var so=await oo(()=>io(`pack.json`)),co=Symbol.for(`preact-signals`);function lo(){if(ho>1)ho--;else{var e,t=!1;for((function(){var e=yo;for(yo=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();mo!==void 0;){var n=mo;for(mo=void 0,go++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Co(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(go=0,ho--,t)throw e}}function uo(e){if(ho>0)return e();vo=++_o,ho++;try{return e()}finally{lo()}}var fo,N=void 0;function po(e){var t=N,n=fo;fo=N=void 0;try{return e()}finally{N=t,fo=n}}var mo=void 0,ho=0,go=0,_o=0,vo=0,yo=void 0,bo=0;function xo(e){if(N!==void 0){var t=e.n;if(t===void 0||t.t!==N)return t={i:0,S:e,p:N.s,n:void 0,t:N,e:void 0,x:void 0,r:t},N.s!==void 0&&(N.s.n=t),N.s=t,e.n=t,32&N.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=N.s,t.n=void 0,N.s.n=t,N.s=t),t}}function P(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}P.prototype.brand=co,P.prototype.h=function(){return!0},P.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?po(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},P.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&po(function(){var e;(e=t.Z)==null||e.call(t)}))}},P.prototype.subscribe=function(e){var t=this;return as(function(){var n=t.value;po(function(){return e(n)})},{name:`sub`})},P.prototype.valueOf=function(){return this.value},P.prototype.toString=function(){return this.value+``},P.prototype.toJSON=function(){return this.value},P.prototype.peek=function(){var e=this;return po(function(){return e.value})},Object.defineProperty(P.prototype,"value",{get:function(){var e=xo(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(go>100)throw Error(`Cycle detected`);{let e=this;ho!==0&&go===0&&e.l!==vo&&(e.l=vo,yo={S:e,v:e.v,i:e.i,o:yo})}this.v=e,this.i++,bo++,ho++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{lo()}}}});function So(e,t){return new P(e,t)}function Co(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function wo(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function To(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function Eo(e,t){P.call(this,void 0,t),this.x=e,this.s=void 0,this.g=bo-1,this.f=4}Eo.prototype=new P,Eo.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===bo))return!0;if(this.g=bo,this.f|=1,this.i>0&&!Co(this))return this.f&=-2,!0;var e=N;try{wo(this),N=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return N=e,To(this),this.f&=-2,!0},Eo.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}P.prototype.S.call(this,e)},Eo.prototype.U=function(e){if(this.t!==void 0&&(P.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},Eo.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(Eo.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=xo(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function es(e,t){return new Eo(e,t)}function ts(e){var t=e.j;if(e.j=void 0,typeof t==`function`){ho++;var n=N;N=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,ns(e),t}finally{N=n,lo()}}}function ns(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,ts(e)}function rs(e){if(N!==this)throw Error(`Out-of-order effect`);To(this),N=e,this.f&=-2;try{8&this.f&&ns(this)}finally{lo()}}function is(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,fo&&fo.push(this)}is.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},is.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,ts(this),wo(this),ho++;var e=N;return N=this,rs.bind(this,e)},is.prototype.N=function(){2&this.f||(this.f|=2,this.u=mo,mo=this)},is.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||ns(this)},is.prototype.dispose=function(){this.d()};function as(e,t){var n=new is(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var os,ss,cs=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,ls=[];as(function(){os=this.N})();function us(t,n){e[t]=n.bind(null,e[t]||function(){})}function ds(e){if(ss){var t=ss;ss=void 0,t()}ss=e&&e.S()}function fs(e){var t=this,r=e.data,i=function(e,t){return lt(function(){return So(e,t)},[])}(r);i.name=`ReactiveDom`,i.value=r;var a=lt(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=es(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=es(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=as(function(){if(this.N=gs,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}fs.displayName=`ReactiveTextNode`,Object.defineProperties(P.prototype,{constructor:{configurable:!0,value:y(x,null).constructor},type:{configurable:!0,value:fs},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),us(`__b`,function(e,t){if(ds(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof P&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),us(`__r`,function(e,t){if(e(t),t.type!==x){ds();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return as(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;cs&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),ds(n)}}),us(`__e`,function(e,t,n,r){ds(),e(t,n,r)}),us(`diffed`,function(e,t){ds();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=ps(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function ps(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=So(n);return{o:function(e,t){a.value=e,r=t},d:as(function(){this.N=gs;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}us(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),us(`__k`,function(e){return po(e)}),us(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),S.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};var ms=function(e){queueMicrotask(function(){queueMicrotask(e)})};function hs(){uo(function(){for(var e;e=ls.shift();)os.call(e)})}function gs(){ls.push(this)===1&&(e.requestAnimationFrame||ms)(hs)}function _s(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let i=e.charAt(r);switch(i){case`_`:t=!0;break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:case`8`:case`9`:n.push(i),t=!1;break;default:t&&(t=!1,i=i.toUpperCase()),n.push(i)}}return n.join(``)}function vs(e){return e.replace(/[A-Z]/g,e=>`_`+e.toLowerCase())}var ys=new Set([`constructor`,`toString`,`toJSON`,`valueOf`]);function bs(e){return ys.has(e)?e+`$`:e}function xs(){let e=this.buf,t=this.pos,n=0,r=0;for(let i=0;i<28;i+=7){let a=e[t++];if(n|=(a&127)<<i,!(a&128)){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}let i=e[t++];if(n|=(i&15)<<28,r=(i&112)>>4,!(i&128))this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;else{for(let i=3;i<=31;i+=7){let a=e[t++];if(r|=(a&127)<<i,!(a&128)){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}throw Error(`invalid varint`)}}var Ss=4294967296;function Cs(e){let t=e[0]===`-`;t&&(e=e.slice(1));let n=1e6,r=0,i=0;function a(t,a){let o=Number(e.slice(t,a));i*=n,(r=r*n+o)>=Ss&&(i+=r/Ss|0,r%=Ss)}return a(-24,-18),a(-18,-12),a(-12,-6),a(-6),t?ec(r,i):Es(r,i)}function ws(e,t){let n=Es(e,t),r=n.hi&0x80000000;r&&(n=ec(n.lo,n.hi));let i=Ts(n.lo,n.hi);return r?`-`+i:i}function Ts(e,t){if({lo:e,hi:t}=function(e,t){return{lo:e>>>0,hi:t>>>0}}(e,t),t<=2097151)return String(Ss*t+e);let n=e&0xffffff,r=(e>>>24|t<<8)&0xffffff,i=t>>16&65535,a=n+r*6777216+i*6710656,o=r+i*8147497,s=i*2,c=1e7;return a>=c&&(o+=Math.floor(a/c),a%=c),o>=c&&(s+=Math.floor(o/c),o%=c),s.toString()+tc(o)+tc(a)}function Es(e,t){return{lo:e|0,hi:t|0}}function ec(e,t){return t=~t,e?e=~e+1:t+=1,Es(e,t)}var tc=e=>{let t=String(e);return`0000000`.slice(t.length)+t};function nc(e,t){if(e>>>0<128)t.push(e);else if(e>=0){for(;e>127;)t.push(e&127|128),e>>>=7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e>>=7;t.push(1)}}function rc(){let e=this.buf[this.pos++];if(!(e&128))return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,!(e&128)||(e=this.buf[this.pos++],t|=(e&127)<<14,!(e&128))||(e=this.buf[this.pos++],t|=(e&127)<<21,!(e&128)))return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let t=5;e&128&&t<10;t++)e=this.buf[this.pos++];if(e&128)throw Error(`invalid varint`);return this.assertBounds(),t>>>0}var F=function(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt==`function`&&typeof e.getBigInt64==`function`&&typeof e.getBigUint64==`function`&&typeof e.setBigInt64==`function`&&typeof e.setBigUint64==`function`&&(globalThis.Deno||globalThis.Bun||typeof process!=`object`||{}.BUF_BIGINT_DISABLE!==`1`)){let t=BigInt(`-9223372036854775808`),n=BigInt(`9223372036854775807`),r=BigInt(`0`),i=BigInt(`18446744073709551615`);return{zero:BigInt(0),supported:!0,parse(e){let r=typeof e==`bigint`?e:BigInt(e);if(r>n||r<t)throw Error(`invalid int64: ${e}`);return r},uParse(e){let t=typeof e==`bigint`?e:BigInt(e);if(t>i||t<r)throw Error(`invalid uint64: ${e}`);return t},enc(t){return e.setBigInt64(0,this.parse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(t){return e.setBigInt64(0,this.uParse(t),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigInt64(0,!0)},uDec(t,n){return e.setInt32(0,t,!0),e.setInt32(4,n,!0),e.getBigUint64(0,!0)}}}return{zero:`0`,supported:!1,parse(e){return typeof e!=`string`&&(e=e.toString()),ic(e),e},uParse(e){return typeof e!=`string`&&(e=e.toString()),ac(e),e},enc(e){return typeof e!=`string`&&(e=e.toString()),ic(e),Cs(e)},uEnc(e){return typeof e!=`string`&&(e=e.toString()),ac(e),Cs(e)},dec(e,t){return ws(e,t)},uDec(e,t){return Ts(e,t)}}}();function ic(e){if(!/^-?[0-9]+$/.test(e))throw Error(`invalid int64: `+e)}function ac(e){if(!/^[0-9]+$/.test(e))throw Error(`invalid uint64: `+e)}var I;{let e=I||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}function oc(e,t){switch(e){case I.STRING:return``;case I.BOOL:return!1;case I.DOUBLE:case I.FLOAT:return 0;case I.INT64:case I.UINT64:case I.SFIXED64:case I.FIXED64:case I.SINT64:return t?`0`:F.zero;case I.BYTES:return new Uint8Array;default:return 0}}function sc(e,t){switch(e){case I.BOOL:return t===!1;case I.STRING:return t===``;case I.BYTES:return t instanceof Uint8Array&&!t.byteLength;case I.DOUBLE:case I.FLOAT:return Object.is(t,0);default:return t==0}}var cc=2,lc=Symbol.for(`reflect unsafe local`);function uc(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(e=>e.localName===n)}function dc(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=cc)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case`list`:return e[n].length>0;case`map`:return Object.keys(e[n]).length>0;case`scalar`:return!sc(t.scalar,e[n]);case`enum`:return e[n]!==t.enum.values[0].number}throw Error(`message field with implicit presence`)}function fc(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function pc(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function mc(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function hc(e,t,n){t===`__proto__`?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function gc(e,t){return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function _c(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=cc)delete e[n];else switch(t.fieldKind){case`map`:e[n]={};break;case`list`:e[n]=[];break;case`enum`:e[n]=t.enum.values[0].number;break;case`scalar`:e[n]=oc(t.scalar,t.longAsString)}}function vc(e){for(let t of e.field)fc(t,`jsonName`)||(t.jsonName=_s(t.name));e.nestedType.forEach(vc)}function yc(e,t){let n=e.values.find(e=>e.name===t);if(!n)throw Error(`cannot parse ${e} default value: ${t}`);return n.number}function bc(e,t){switch(e){case I.STRING:return t;case I.BYTES:{let n=xc(t);if(n===!1)throw Error(`cannot parse ${I[e]} default value: ${t}`);return n}case I.INT64:case I.SFIXED64:case I.SINT64:return F.parse(t);case I.UINT64:case I.FIXED64:return F.uParse(t);case I.DOUBLE:case I.FLOAT:switch(t){case`inf`:return 1/0;case`-inf`:return-1/0;case`nan`:return NaN;default:return parseFloat(t)}case I.BOOL:return t===`true`;case I.INT32:case I.UINT32:case I.SINT32:case I.FIXED32:case I.SFIXED32:return parseInt(t,10)}}function xc(e){let t=[],n={tail:e,c:``,next(){return this.tail.length!=0&&(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(e){if(this.tail.length>=e){let t=this.tail.substring(0,e);return this.tail=this.tail.substring(e),t}return!1}};for(;n.next();)if(n.c===`\\`){if(n.next())switch(n.c){case`\\`:t.push(n.c.charCodeAt(0));break;case`b`:t.push(8);break;case`f`:t.push(12);break;case`n`:t.push(10);break;case`r`:t.push(13);break;case`t`:t.push(9);break;case`v`:t.push(11);break;case`0`:case`1`:case`2`:case`3`:case`4`:case`5`:case`6`:case`7`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,8);if(Number.isNaN(i))return!1;t.push(i);break}case`x`:{let e=n.c,r=n.take(2);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;t.push(i);break}case`u`:{let e=n.c,r=n.take(4);if(r===!1)return!1;let i=parseInt(e+r,16);if(Number.isNaN(i))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,i,!0),t.push(a[0],a[1],a[2],a[3]);break}case`U`:{let e=n.c,r=n.take(8);if(r===!1)return!1;let i=F.uEnc(e+r),a=new Uint8Array(8),o=new DataView(a.buffer);o.setInt32(0,i.lo,!0),o.setInt32(4,i.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7])}}}else t.push(n.c.charCodeAt(0));return new Uint8Array(t)}function*Sc(e){switch(e.kind){case`file`:for(let t of e.messages)yield t,yield*Sc(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case`message`:for(let t of e.nestedMessages)yield t,yield*Sc(t);yield*e.nestedEnums,yield*e.nestedExtensions}}var Cc;function wc(){if(!Cc){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw Error(`encoding API missing: install TextEncoder and TextDecoder on globalThis`);let t=new e.TextEncoder,n=new e.TextDecoder(`utf-8`,{ignoreBOM:!0}),r,i={encodeUtf8(e){return t.encode(e)},decodeUtf8(t,i){return i?(r||=new e.TextDecoder(`utf-8`,{fatal:!0,ignoreBOM:!0})).decode(t):n.decode(t)},checkUtf8(e){try{return encodeURIComponent(e),!0}catch{return!1}}};t.encodeInto&&(i.encodeUtf8Into=t.encodeInto.bind(t));let a=String.prototype.isWellFormed;a&&(i.checkUtf8=e=>a.call(e)),function(e){Cc=Object.assign(Object.assign({},e),{encodeUtf8Into:e.encodeUtf8Into??Tc(e.encodeUtf8.bind(e))})}(i)}return Cc}function Tc(e){return(t,n)=>{let r=e(t);return n.set(r),{written:r.byteLength}}}var L;{let e=L||={};e[e.Varint=0]=`Varint`,e[e.Bit64=1]=`Bit64`,e[e.LengthDelimited=2]=`LengthDelimited`,e[e.StartGroup=3]=`StartGroup`,e[e.EndGroup=4]=`EndGroup`,e[e.Bit32=5]=`Bit32`}var Ec=class{constructor(e){this.stackPos=[],this.encodeUtf8Into=e?Tc(e):wc().encodeUtf8Into,this.buffer=nl,this.viewCache=rl,this.pos=0}ensureCapacity(e){let t=this.pos+e;if(t>this.buffer.length){let e=this.buffer.length||el;for(;e<t;)e*=2;let n=new Uint8Array(e);this.pos>0&&n.set(this.buffer),this.buffer=n}}view(){let e=this.buffer,t=this.viewCache;if(t.byteLength===e.byteLength)return t;let n=new DataView(e.buffer);return this.viewCache=n,n}finish(){let e=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],e}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(tl),this.buffer[this.pos++]=0,this}join(){let e=this.stackPos.pop();if(e===void 0)throw Error(`invalid state, fork stack empty`);let t=this.pos-e-tl,n=al(t);return n>tl&&(this.ensureCapacity(n-tl),this.buffer.copyWithin(e+n,e+tl,this.pos)),this.pos=e,this.uint32(t),this.pos+=t,this}tag(e,t){return this.uint32((e<<3|t)>>>0)}raw(e){return this.ensureCapacity(e.length),this.buffer.set(e,this.pos),this.pos+=e.length,this}uint32(e){if(cl(e),this.ensureCapacity(5),e<128)return this.buffer[this.pos++]=e,this;for(;e>127;)this.buffer[this.pos++]=e&127|128,e>>>=7;return this.buffer[this.pos++]=e,this}int32(e){if(sl(e),e>=0)return this.uint32(e);this.ensureCapacity(10);for(let t=0;t<9;t++)this.buffer[this.pos++]=e&127|128,e>>=7;return this.buffer[this.pos++]=1,this}bool(e){return this.ensureCapacity(1),this.buffer[this.pos++]=+!!e,this}bytes(e){return this.uint32(e.byteLength),this.raw(e)}string(e){typeof e!=`string`&&(e=String(e));let t=e.length;if(t<=il){this.ensureCapacity(t+1);let n=this.buffer,r=this.pos;n[r++]=t;let i=0;for(;i<t;i++){let t=e.charCodeAt(i);if(t>127)break;n[r++]=t}if(i==t)return this.pos=r,this}this.ensureCapacity(t*3+5);let n=al(t),r=this.buffer,i=this.pos,{written:a}=this.encodeUtf8Into(e,r.subarray(i+n)),o=al(a);return o!=n&&r.copyWithin(i+o,i+n,i+n+a),this.uint32(a),this.pos+=a,this}float(e){return ll(e),this.ensureCapacity(4),this.view().setFloat32(this.pos,e,!0),this.pos+=4,this}double(e){return this.ensureCapacity(8),this.view().setFloat64(this.pos,e,!0),this.pos+=8,this}fixed32(e){return cl(e),this.ensureCapacity(4),this.view().setUint32(this.pos,e,!0),this.pos+=4,this}sfixed32(e){return sl(e),this.ensureCapacity(4),this.view().setInt32(this.pos,e,!0),this.pos+=4,this}sint32(e){return sl(e),this.uint32((e<<1^e>>31)>>>0)}sfixed64(e){let t=F.enc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}fixed64(e){let t=F.uEnc(e);this.ensureCapacity(8);let n=this.view();return n.setInt32(this.pos,t.lo,!0),n.setInt32(this.pos+4,t.hi,!0),this.pos+=8,this}int64(e){let t=F.enc(e);return this.writeVarint64(t.lo,t.hi)}sint64(e){let t=F.enc(e),n=t.hi>>31,r=t.lo<<1^n,i=(t.hi<<1|t.lo>>>31)^n;return this.writeVarint64(r,i)}uint64(e){let t=F.uEnc(e);return this.writeVarint64(t.lo,t.hi)}writeVarint64(e,t){this.ensureCapacity(10);let n=this.buffer,r=this.pos;for(let i=0;i<28;i+=7){let a=e>>>i,o=!(!(a>>>7)&&t==0);if(n[r++]=(o?a|128:a)&255,!o)return this.pos=r,this}let i=e>>>28&15|(t&7)<<4,a=!!(t>>3);if(n[r++]=(a?i|128:i)&255,!a)return this.pos=r,this;for(let e=3;e<31;e+=7){let i=t>>>e,a=!!(i>>>7);if(n[r++]=(a?i|128:i)&255,!a)return this.pos=r,this}return n[r++]=t>>>31&1,this.pos=r,this}},el=128,tl=1,nl=new Uint8Array,rl=new DataView(nl.buffer),il=32;function al(e){return e<128?1:e<16384?2:e<2097152?3:e<268435456?4:5}var ol=class{constructor(e,t=wc().decodeUtf8){this.decodeUtf8=t,this.varint64Lo=0,this.varint64Hi=0,this.varint64=xs,this.uint32=rc,this.buf=e,this.len=e.length,this.pos=0,this.view=new DataView(e.buffer,e.byteOffset,e.byteLength)}tag(){let e=this.pos,t=this.uint32(),n=this.pos-e;if(n>5||n==5&&this.buf[this.pos-1]>15)throw Error(`illegal tag: varint overflows uint32`);let r=t>>>3,i=t&7;if(r<=0||i>5)throw Error(`illegal tag: field no `+r+` wire type `+i);return[r,i]}skip(e,t,n=100){let r=this.pos;switch(e){case L.Varint:for(;this.buf[this.pos++]&128;);break;case L.Bit64:this.pos+=4;case L.Bit32:this.pos+=4;break;case L.LengthDelimited:let r=this.uint32();this.pos+=r;break;case L.StartGroup:if(n<=0)throw Error(`maximum recursion depth reached`);for(;;){let[e,r]=this.tag();if(r===L.EndGroup){if(t!==void 0&&e!==t)throw Error(`invalid end group tag`);break}this.skip(r,e,n-1)}break;default:throw Error(`cant skip wire type `+e)}return this.assertBounds(),this.buf.subarray(r,this.pos)}assertBounds(){if(this.pos>this.len)throw RangeError(`premature EOF`)}int32(){return this.uint32()|0}sint32(){let e=this.uint32();return e>>>1^-(e&1)}int64(){return this.varint64(),F.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),F.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let e=this.varint64Lo,t=this.varint64Hi,n=-(e&1);return e=(e>>>1|(t&1)<<31)^n,t=t>>>1^n,F.dec(e,t)}bool(){let e=this.buf[this.pos];return e<128?(this.pos++,e!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return F.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return F.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let e=this.uint32(),t=this.pos;return this.pos+=e,this.assertBounds(),this.buf.subarray(t,t+e)}string(e){let t=this.uint32(),n=this.pos;this.pos+=t,this.assertBounds();let r=this.buf;if(t<=il){let i=Array(t);for(let a=0;a<t;a++){let t=r[n+a];if(t>127)return this.decodeUtf8(r.subarray(n,this.pos),e);i[a]=t}return String.fromCharCode.apply(String,i)}return this.decodeUtf8(r.subarray(n,this.pos),e)}};function sl(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid int32: `+typeof e);if(!Number.isInteger(e)||e>0x7fffffff||e<-0x80000000)throw Error(`invalid int32: `+e)}function cl(e){if(typeof e==`string`)e=Number(e);else if(typeof e!=`number`)throw Error(`invalid uint32: `+typeof e);if(!Number.isInteger(e)||e>0xffffffff||e<0)throw Error(`invalid uint32: `+e)}function ll(e){if(typeof e==`string`){let t=e;if(e=Number(e),Number.isNaN(e)&&t!==`NaN`)throw Error(`invalid float32: `+t)}else if(typeof e!=`number`)throw Error(`invalid float32: `+typeof e);if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw Error(`invalid float32: `+e)}function ul(e,t){return dl([e,t])}function dl(e,t){let n=fl();if(!e.length)return n;if(`$typeName`in e[0]&&e[0].$typeName==`google.protobuf.FileDescriptorSet`){for(let r of e[0].file)t?.(r),su(r,n);return n}if(`$typeName`in e[0]){let r=e[0],i=e[1],a=new Set;function o(e){let t=[];for(let r of e.dependency){if(n.getFile(r)!=null||a.has(r))continue;let o=i(r);if(!o)throw Error(`Unable to resolve ${r}, imported by ${e.name}`);`kind`in o?n.addFile(o,!1,!0):(a.add(o.name),t.push(o))}return t.concat(...t.map(o))}for(let e of[r,...o(r)].reverse())t?.(e),su(e,n)}else for(let t of e)for(let e of t.files)n.addFile(e);return n}function fl(){let e=new Map,t=new Map,n=new Map;return{kind:`registry`,types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(e,t,r){if(n.set(e.proto.name,e),!t)for(let t of Sc(e))this.add(t);if(r)for(let n of e.dependencies)this.addFile(n,t,r)},add(n){if(n.kind==`extension`){let e=t.get(n.extendee.typeName);e||t.set(n.extendee.typeName,e=new Map),e.set(n.number,n)}e.set(n.typeName,n)},get(t){return e.get(t)},getFile(e){return n.get(e)},getMessage(t){let n=e.get(t);return n?.kind==`message`?n:void 0},getEnum(t){let n=e.get(t);return n?.kind==`enum`?n:void 0},getExtension(t){let n=e.get(t);return n?.kind==`extension`?n:void 0},getExtensionFor(e,n){return t.get(e.typeName)?.get(n)},getService(t){let n=e.get(t);return n?.kind==`service`?n:void 0}}}var pl=998,ml=999,hl=9999,gl=9,_l=10,vl=11,yl=12,bl=14,xl=3,Sl=2,Cl=1,wl=0,Tl=1,El=2,eu=3,tu=1,nu=2,ru=1,iu=2,au=1002,ou={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function su(e,t){let n={kind:`file`,proto:e,deprecated:e.options?.deprecated??!1,edition:hu(e),name:e.name.replace(/\.proto$/,``),dependencies:gu(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,i={get(e){return r.get(e)},add(e){ed(e.proto.options?.mapEntry===!0),r.set(e.typeName,e)}};for(let r of e.enumType)uu(r,n,void 0,t);for(let r of e.messageType)du(r,n,void 0,t,i);for(let r of e.service)fu(r,n,t);cu(n,t);for(let e of r.values())lu(e,t,i);for(let e of n.messages)lu(e,t,i),cu(e,t);t.addFile(n,!0)}function cu(e,t){switch(e.kind){case`file`:for(let n of e.proto.extension){let r=mu(n,e,t);e.extensions.push(r),t.add(r)}break;case`message`:for(let n of e.proto.extension){let r=mu(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)cu(n,t)}}function lu(e,t,n){let r=e.proto.oneofDecl.map(t=>function(e,t){return{kind:`oneof`,proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:bs(_s(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}(t,e)),i=new Set;for(let a of e.proto.field){let o=xu(a,r),s=mu(a,e,t,o,n);e.fields.push(s),e.field[s.localName]=s,o===void 0?e.members.push(s):(o.fields.push(s),i.has(o)||(i.add(o),e.members.push(o)))}for(let t of r.filter(e=>i.has(e)))e.oneofs.push(t);for(let r of e.nestedMessages)lu(r,t,n)}function uu(e,t,n,r){var i,a;let o=_u(e.name,e.value),s={kind:`enum`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,open:!0,name:e.name,typeName:yu(e,n,t),value:{},values:[],sharedPrefix:o,toString(){return`enum ${this.typeName}`}};s.open=ru==Eu(`enumType`,{proto:s.proto,parent:s.parent??s.file}),r.add(s);for(let t of e.value){let e=t.name,n={kind:`enum_value`,proto:t,deprecated:t.options?.deprecated??!1,parent:s,name:e,localName:bs(o==null?e:e.substring(o.length)),number:t.number,jsonName:vu(t)??e,toString(){return`enum value ${s.typeName}.${e}`}};s.values.push(n),(i=s.value)[a=t.number]??(i[a]=n)}(n?.nestedEnums??t.enums).push(s)}function du(e,t,n,r,i){let a={kind:`message`,proto:e,deprecated:e.options?.deprecated??!1,file:t,parent:n,name:e.name,typeName:yu(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};e.options?.mapEntry===!0?i.add(a):((n?.nestedMessages??t.messages).push(a),r.add(a));for(let n of e.enumType)uu(n,t,a,r);for(let n of e.nestedType)du(n,t,a,r,i)}function fu(e,t,n){let r={kind:`service`,proto:e,deprecated:e.options?.deprecated??!1,file:t,name:e.name,typeName:yu(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let t of e.method){let e=pu(t,r,n);r.methods.push(e),r.method[e.localName]=e}}function pu(e,t,n){let r;r=e.clientStreaming&&e.serverStreaming?`bidi_streaming`:e.clientStreaming?`client_streaming`:e.serverStreaming?`server_streaming`:`unary`;let i=n.getMessage(bu(e.inputType)),a=n.getMessage(bu(e.outputType));ed(i,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),ed(a,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let o=e.name;return{kind:`rpc`,proto:e,deprecated:e.options?.deprecated??!1,parent:t,name:o,localName:bs(o.length?bs(o[0].toLowerCase()+o.substring(1)):o),methodKind:r,input:i,output:a,idempotency:e.options?.idempotencyLevel??wl,toString(){return`rpc ${t.typeName}.${o}`}}}function mu(e,t,n,r,i){let a=i===void 0,o={kind:`field`,proto:e,deprecated:e.options?.deprecated??!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Su(e,r,a,t),utf8Validation:function(e,t){return iu==Eu(`utf8Validation`,{proto:e,parent:t})}(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},s;if(a){let r=t.kind==`file`?t:t.file,i=t.kind==`file`?void 0:t,a=yu(e,i,r);o.kind=`extension`,o.file=r,o.parent=i,o.oneof=void 0,o.typeName=a,o.jsonName=`[${a}]`,s=()=>`extension ${a}`;let c=n.getMessage(bu(e.extendee));ed(c,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),o.extendee=c}else{let n=t;ed(n.kind==`message`),o.parent=n,o.oneof=r,o.localName=r?_s(e.name):bs(_s(e.name)),o.jsonName=e.jsonName,s=()=>`field ${n.typeName}.${e.name}`}Object.defineProperty(o,"toString",{value:s,writable:!0,enumerable:!0,configurable:!0});let c=e.label,l=e.type,u=e.options?.jstype;if(c===xl){let r=l==vl?i?.get(bu(e.typeName)):void 0;if(r){o.fieldKind=`map`;let{key:e,value:t}=wu(r);return o.mapKey=e.scalar,o.mapKind=t.fieldKind,o.message=t.message,o.delimitedEncoding=!1,o.enum=t.enum,o.scalar=t.scalar,o}switch(o.fieldKind=`list`,l){case vl:case _l:o.listKind=`message`,o.message=n.getMessage(bu(e.typeName)),ed(o.message),o.delimitedEncoding=Tu(e,t);break;case bl:o.listKind=`enum`,o.enum=n.getEnum(bu(e.typeName)),ed(o.enum);break;default:o.listKind=`scalar`,o.scalar=l,o.longAsString=u==Cl}return o.packed=Cu(e,t),o}switch(l){case vl:case _l:o.fieldKind=`message`,o.message=n.getMessage(bu(e.typeName)),ed(o.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.delimitedEncoding=Tu(e,t),o.getDefaultValue=()=>void 0;break;case bl:{let t=n.getEnum(bu(e.typeName));ed(t!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),o.fieldKind=`enum`,o.enum=n.getEnum(bu(e.typeName)),o.getDefaultValue=()=>fc(e,`defaultValue`)?yc(t,e.defaultValue):void 0;break}default:o.fieldKind=`scalar`,o.scalar=l,o.longAsString=u==Cl,o.getDefaultValue=()=>fc(e,`defaultValue`)?bc(l,e.defaultValue):void 0}return o}function hu(e){switch(e.syntax){case``:case`proto2`:return pl;case`proto3`:return ml;case`editions`:if(e.edition===hl)return au;if(e.edition in ou)return e.edition;throw Error(`${e.name}: unsupported edition`);default:throw Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function gu(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function _u(e,t){let n=(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,e=>`_`+e)).toLowerCase()+`_`;for(let e of t){if(!e.name.toLowerCase().startsWith(n))return;let t=e.name.substring(n.length);if(t.length==0||/^\d/.test(t))return}return n}function vu(e){let t;for(let n of e.options?.$unknown??[]){if(n.no!==998||n.wireType!==L.LengthDelimited)continue;let e=new ol(new ol(n.data).bytes());for(;e.pos<e.len;){let[n,r]=e.tag();n===1&&r===L.LengthDelimited?t=e.string():e.skip(r,n)}}return t}function yu(e,t,n){return t?`${t.typeName}.${e.name}`:n.proto.package.length>0?`${n.proto.package}.${e.name}`:`${e.name}`}function bu(e){return e.startsWith(`.`)?e.substring(1):e}function xu(e,t){if(!fc(e,`oneofIndex`)||e.proto3Optional)return;let n=t[e.oneofIndex];return ed(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Su(e,t,n,r){if(e.label==Sl)return eu;if(e.label==xl)return El;if(t||e.proto3Optional||n)return Tl;let i=Eu(`fieldPresence`,{proto:e,parent:r});return i==El&&(e.type==vl||e.type==_l)?Tl:i}function Cu(e,t){if(e.label!=xl)return!1;switch(e.type){case gl:case yl:case _l:case vl:return!1}let n=e.options;return n&&fc(n,`packed`)?n.packed:tu==Eu(`repeatedFieldEncoding`,{proto:e,parent:t})}function wu(e){let t=e.fields.find(e=>e.number===1),n=e.fields.find(e=>e.number===2);return ed(t&&t.fieldKind==`scalar`&&t.scalar!=I.BYTES&&t.scalar!=I.FLOAT&&t.scalar!=I.DOUBLE&&n&&n.fieldKind!=`list`&&n.fieldKind!=`map`),{key:t,value:n}}function Tu(e,t){return e.type==_l||nu==Eu(`messageEncoding`,{proto:e,parent:t})}function Eu(e,t){let n=t.proto.options?.features;if(n){let t=n[e];if(t!=0)return t}if(`kind`in t){if(t.kind==`message`)return Eu(e,t.parent??t.file);let n=ou[t.edition];if(!n)throw Error(`feature default for edition ${t.edition} not found`);return n[e]}return Eu(e,t.parent)}function ed(e,t){if(!e)throw Error(t)}function td(e){return Object.assign(Object.create({syntax:``,edition:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FileDescriptorProto`,dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(nd),enumType:e.enumType.map(ad)}))}function nd(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.DescriptorProto`,name:e.name,field:e.field?.map(rd)??[],extension:[],nestedType:e.nestedType?.map(nd)??[],enumType:e.enumType?.map(ad)??[],extensionRange:e.extensionRange?.map(e=>Object.assign({$typeName:`google.protobuf.DescriptorProto.ExtensionRange`},e))??[],oneofDecl:[],reservedRange:[],reservedName:[]})}function rd(e){return Object.assign(Object.create({label:1,typeName:``,extendee:``,defaultValue:``,oneofIndex:0,jsonName:``,proto3Optional:!1}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldDescriptorProto`},e),{options:e.options?id(e.options):void 0}))}function id(e){return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:`google.protobuf.FieldOptions`},e),{targets:e.targets??[],editionDefaults:e.editionDefaults?.map(e=>Object.assign({$typeName:`google.protobuf.FieldOptions.EditionDefault`},e))??[],uninterpretedOption:[]}))}function ad(e){return Object.assign(Object.create({visibility:0}),{$typeName:`google.protobuf.EnumDescriptorProto`,name:e.name,reservedName:[],reservedRange:[],value:e.value.map(e=>Object.assign({$typeName:`google.protobuf.EnumValueDescriptorProto`},e))})}var od=Uint8Array.prototype.setFromBase64;function sd(e){let t=e.length,n=t-(t+3>>2);!(t&3)&&e[t-1]==`=`&&(n-=e[t-2]==`=`?2:1);let r=new Uint8Array(n),i=-1;if(od)try{let n=od.call(r,e);n.read==t&&(i=n.written)}catch{}return i<0&&(i=cd(r,e)),i==n?r:r.subarray(0,i)}function cd(e,t){let n=gd(),r=0,i=0,a,o=0;for(let s=0;s<t.length;s++){if((a=n[t.charCodeAt(s)])===void 0)switch(t[s]){case`=`:i=0;case`
`:case`\r`:case`	`:case` `:continue;default:throw Error(`invalid base64 string`)}switch(i){case 0:o=a,i=1;break;case 1:e[r++]=o<<2|(a&48)>>4,o=a,i=2;break;case 2:e[r++]=(o&15)<<4|(a&60)>>2,o=a,i=3;break;case 3:e[r++]=(o&3)<<6|a,i=0}}if(i==1)throw Error(`invalid base64 string`);return r}var ld=Uint8Array.prototype.toBase64,ud={std:{alphabet:`base64`,omitPadding:!1},std_raw:{alphabet:`base64`,omitPadding:!0},url:{alphabet:`base64url`,omitPadding:!0}};function dd(e,t=`std`){if(ld)return ld.call(e,ud[t]);let n=hd(t),r=t==`std`,i=``,a=0,o,s=0;for(let t=0;t<e.length;t++)switch(o=e[t],a){case 0:i+=n[o>>2],s=(o&3)<<4,a=1;break;case 1:i+=n[s|o>>4],s=(o&15)<<2,a=2;break;case 2:i+=n[s|o>>6],i+=n[o&63],a=0}return a&&(i+=n[s],r&&(i+=`=`,a==1&&(i+=`=`))),i}var fd,pd,md;function hd(e){return fd||(fd=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/`.split(``),pd=fd.slice(0,-2).concat(`-`,`_`)),e==`url`?pd:fd}function gd(){if(!md){md=[];let e=hd(`std`);for(let t=0;t<e.length;t++)md[e[t].charCodeAt(0)]=t;md[45]=e.indexOf(`+`),md[95]=e.indexOf(`/`)}return md}var _d=[`FieldValueInvalidError`,`FieldListRangeError`,`ForeignFieldError`],R=class extends Error{constructor(e,t,n=`FieldValueInvalidError`){super(t),this.name=n,this.field=()=>e}};function vd(e){return e instanceof Error&&_d.includes(e.name)&&`field`in e&&typeof e.field==`function`}function yd(e,t){return typeof e==`object`&&e&&`$typeName`in e&&typeof e.$typeName==`string`?t===void 0||t.typeName===e.$typeName:!1}function bd(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}function xd(e,t){if(bd(e)&&lc in e&&`add`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.listKind==r.listKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function Sd(e,t){if(bd(e)&&lc in e&&`has`in e&&`field`in e&&typeof e.field==`function`){if(t!==void 0){let n=t,r=e.field();return n.mapKey===r.mapKey&&n.mapKind==r.mapKind&&n.scalar===r.scalar&&n.message?.typeName===r.message?.typeName&&n.enum?.typeName===r.enum?.typeName}return!0}return!1}function Cd(e,t){return bd(e)&&lc in e&&`desc`in e&&bd(e.desc)&&e.desc.kind===`message`&&(t===void 0||e.desc.typeName==t.typeName)}function wd(e){let t=e.fields[0];return ef(e.typeName)&&t!==void 0&&t.fieldKind==`scalar`&&t.name==`value`&&t.number==1}function Td(e){switch(e.typeName){case`google.protobuf.Any`:case`google.protobuf.Timestamp`:case`google.protobuf.Duration`:case`google.protobuf.FieldMask`:case`google.protobuf.Struct`:case`google.protobuf.Value`:case`google.protobuf.ListValue`:return!0;default:return wd(e)}}var Ed=new Set([`google.protobuf.DoubleValue`,`google.protobuf.FloatValue`,`google.protobuf.Int64Value`,`google.protobuf.UInt64Value`,`google.protobuf.Int32Value`,`google.protobuf.UInt32Value`,`google.protobuf.BoolValue`,`google.protobuf.StringValue`,`google.protobuf.BytesValue`]);function ef(e){return Ed.has(e)}var tf=999,nf=998,rf=2;function z(e,t){return yd(t,e)?t:of(e)(t)}var af=new WeakMap;function of(e){let t=af.get(e);return t===void 0&&(t=df(e),af.set(e,t)),t}var sf=0,cf=1,lf=2,uf=3;function df(e){let t=e.typeName,{properties:n,prototype:r}=ff(e);return e=>{let i;r===void 0?i={$typeName:t}:(i=Object.create(r),i.$typeName=t);for(let t=0;t<n.length;t++){let r=n[t],a=r.name,o=e?.[a];switch(r.kind){case sf:o==null?r.constant!==void 0&&(i[a]=r.constant):i[a]=r.convert===void 0?o:r.convert(o);break;case cf:i[a]=r.convert!==void 0&&Array.isArray(o)?o.map(r.convert):o??[];break;case lf:if(r.convert===void 0||!bd(o))i[a]=o??{};else{let e={},t=Object.keys(o);for(let n=0;n<t.length;n++)hc(e,t[n],r.convert(o[t[n]]));i[a]=e}break;case uf:{let e=o;if(e?.case!=null){let t=r.convert.get(e.case);if(t!==void 0){i[a]={case:e.case,value:t(e.value)};break}}i[a]={case:void 0}}}}return i}}function ff(e){let t=[],n={},r=gf(e);for(let i of e.members){let e=i.localName;if(i.kind==`oneof`)t.push({name:e,kind:uf,constant:void 0,convert:pf(i)});else switch(i.fieldKind){case`message`:t.push({name:e,kind:sf,constant:void 0,convert:mf(i)});break;case`list`:t.push({name:e,kind:cf,constant:void 0,convert:i.listKind==`message`?mf(i)??(e=>e):i.scalar==I.BYTES?hf:void 0});break;case`map`:t.push({name:e,kind:lf,constant:void 0,convert:i.mapKind==`message`?mf(i)??(e=>e):i.scalar==I.BYTES?hf:void 0});break;default:{let a=_f(i);t.push({name:e,kind:sf,constant:i.presence==rf?a:void 0,convert:i.fieldKind==`scalar`&&i.scalar==I.BYTES?hf:void 0}),r&&(n[e]=a)}}}return{properties:t,prototype:r?n:void 0}}function pf(e){let t=new Map;for(let n of e.fields){let e;n.fieldKind==`message`?e=mf(n):n.fieldKind==`scalar`&&n.scalar==I.BYTES&&(e=hf),t.set(n.localName,e??(e=>e))}return t}function mf(e){if(e.fieldKind==`message`&&!e.oneof&&wd(e.message))return e.message.fields[0].scalar==I.BYTES?hf:void 0;if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!==`google.protobuf.Value`)return;let t=e.message,n;return e=>!bd(e)||yd(e,t)?e:(n??=of(t),n(e))}function hf(e){return Array.isArray(e)?new Uint8Array(e):e}function gf(e){switch(e.file.edition){case tf:return!1;case nf:return!0;default:return e.fields.some(e=>e.presence!=rf&&e.fieldKind!=`message`&&!e.oneof)}}function _f(e){let t=e.getDefaultValue();return t===void 0?e.fieldKind==`scalar`?oc(e.scalar,e.longAsString):e.enum.values[0].number:e.fieldKind==`scalar`&&e.longAsString?t.toString():t}var vf=0;function yf(e){if(e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`)return{toMessage:e=>bf(e),toLocal:e=>xf(e)};if(e.fieldKind==`message`&&!e.oneof&&wd(e.message)){let t=e.message,n=t.fields[0].localName;return{toMessage:e=>{let r=z(t);return e!==void 0&&(r[n]=e),r},toLocal:e=>e[n]}}let t=e.message;return{toMessage:e=>e===void 0?z(t):e,toLocal:e=>e}}function bf(e){let t={$typeName:`google.protobuf.Struct`,fields:{}};if(bd(e))for(let n of Object.keys(e))hc(t.fields,n,Cf(e[n]));return t}function xf(e){let t={};for(let n of Object.keys(e.fields))hc(t,n,Sf(e.fields[n]));return t}function Sf(e){switch(e.kind.case){case`structValue`:return xf(e.kind.value);case`listValue`:return e.kind.value.values.map(Sf);case`nullValue`:case void 0:return null;default:return e.kind.value}}function Cf(e){let t={$typeName:`google.protobuf.Value`,kind:{case:void 0}};switch(typeof e){case`number`:t.kind={case:`numberValue`,value:e};break;case`string`:t.kind={case:`stringValue`,value:e};break;case`boolean`:t.kind={case:`boolValue`,value:e};break;case`object`:if(e===null)t.kind={case:`nullValue`,value:vf};else if(Array.isArray(e)){let n={$typeName:`google.protobuf.ListValue`,values:[]};if(Array.isArray(e))for(let t of e)n.values.push(Cf(t));t.kind={case:`listValue`,value:n}}else t.kind={case:`structValue`,value:bf(e)}}return t}var wf=2,Tf=3,Ef={writeUnknownFields:!0};function ep(e,t,n){let r=new Ec;return np(e)(r,n?Object.assign(Object.assign({},Ef),n):Ef,t),r.finish()}var tp=new WeakMap;function np(e){let t=tp.get(e);return t===void 0&&(t=rp(e)),t}function rp(e){let t=e.typeName,n=e.fields.concat().sort((e,t)=>e.number-t.number),r=n[0],i=[],a=(e,n,a)=>{if(a.$typeName!==t&&r!==void 0)throw new R(r,`cannot use ${r} with message ${a.$typeName}`,`ForeignFieldError`);for(let t=0;t<i.length;t++)i[t](e,n,a);let o=a.$unknown;if(o!==void 0&&n.writeUnknownFields)for(let t=0;t<o.length;t++){let{no:n,wireType:r,data:i}=o[t];e.tag(n,r).raw(i)}};tp.set(e,a);for(let e of n)i.push(ip(e));return a}function ip(e){switch(e.fieldKind){case`message`:case`scalar`:case`enum`:return ap(e);case`list`:return sp(e);case`map`:return cp(e)}}function ap(e){let t=op(e),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i,a)=>{let o=a[r];o.case===n&&t(e,i,o.value)}}if(e.presence!=wf){let r=e.presence==Tf?`cannot encode ${e} to binary: required field not set`:void 0;return(e,i,a)=>{let o=a[n];if(o!==void 0&&Object.prototype.hasOwnProperty.call(a,n))t(e,i,o);else if(r!==void 0)throw Error(r)}}if(e.fieldKind==`enum`){let r=e.enum.values[0].number;return(e,i,a)=>{let o=a[n];o!==r&&t(e,i,o)}}switch(e.scalar){case I.BOOL:return(e,r,i)=>{let a=i[n];a!==!1&&t(e,r,a)};case I.STRING:return(e,r,i)=>{let a=i[n];a!==``&&t(e,r,a)};case I.BYTES:return(e,r,i)=>{let a=i[n];(!(a instanceof Uint8Array)||a.byteLength>0)&&t(e,r,a)};case I.DOUBLE:case I.FLOAT:return(e,r,i)=>{let a=i[n];Object.is(a,0)||t(e,r,a)};default:return(e,r,i)=>{let a=i[n];a!=0&&t(e,r,a)}}}function op(e){switch(e.fieldKind){case`message`:{let{toMessage:t}=yf(e),n=fp(e);return(e,r,i)=>{n(e,r,t(i))}}case`scalar`:case`enum`:{let t=e.fieldKind==`enum`?I.INT32:e.scalar,n=e.number,r=pp(t),i=up(t,e.parent.typeName,e.name);return(e,t,a)=>{e.tag(n,r),i(e,a)}}}}function sp(e){let t=e.localName,n=e.number;switch(e.listKind){case`message`:{let{toMessage:n}=yf(e),r=fp(e);return(e,i,a)=>{let o=a[t];for(let t=0;t<o.length;t++)r(e,i,n(o[t]))}}case`scalar`:case`enum`:{let r=e.listKind==`enum`?I.INT32:e.scalar,i=up(r,e.parent.typeName,e.name);if(e.packed)return(e,r,a)=>{let o=a[t];if(o.length!=0){e.tag(n,L.LengthDelimited).fork();for(let t=0;t<o.length;t++)i(e,o[t]);e.join()}};let a=pp(r);return(e,r,o)=>{let s=o[t];for(let t=0;t<s.length;t++)e.tag(n,a),i(e,s[t])}}}}function cp(e){let t=e.localName,n=e.number,r=function(e){let t=pp(e.mapKey),n=up(e.mapKey,e.parent.typeName,e.name),r=lp(e.mapKey);return(e,i)=>{e.tag(1,t),n(e,r(i))}}(e);if(e.mapKind==`message`){let{toMessage:i}=yf(e),a=np(e.message);return(e,o,s)=>{let c=s[t],l=Object.keys(c);for(let t=0;t<l.length;t++){let s=l[t];e.tag(n,L.LengthDelimited).fork(),r(e,s),e.tag(2,L.LengthDelimited).fork(),a(e,o,i(c[s])),e.join(),e.join()}}}let i=e.mapKind==`enum`?I.INT32:e.scalar,a=pp(i),o=up(i,e.parent.typeName,e.name);return(e,i,s)=>{let c=s[t],l=Object.keys(c);for(let t=0;t<l.length;t++){let i=l[t];e.tag(n,L.LengthDelimited).fork(),r(e,i),e.tag(2,a),o(e,c[i]),e.join()}}}function lp(e){switch(e){case I.STRING:return e=>e;case I.BOOL:return e=>e===`true`||e!==`false`&&e;case I.UINT64:case I.FIXED64:return e=>{try{return F.uParse(e)}catch{return e}};case I.INT64:case I.SFIXED64:case I.SINT64:return e=>{try{return F.parse(e)}catch{return e}};default:return e=>{let t=Number.parseInt(e);return Number.isFinite(t)?t:e}}}function up(e,t,n){let r=dp(e);return(e,i)=>{try{r(e,i)}catch(e){throw e instanceof Error?Error(`cannot encode field ${t}.${n} to binary: ${e.message}`):e}}}function dp(e){switch(e){case I.STRING:return(e,t)=>e.string(t);case I.BOOL:return(e,t)=>e.bool(t);case I.DOUBLE:return(e,t)=>e.double(t);case I.FLOAT:return(e,t)=>e.float(t);case I.INT32:return(e,t)=>e.int32(t);case I.INT64:return(e,t)=>e.int64(t);case I.UINT64:return(e,t)=>e.uint64(t);case I.FIXED64:return(e,t)=>e.fixed64(t);case I.BYTES:return(e,t)=>e.bytes(t);case I.FIXED32:return(e,t)=>e.fixed32(t);case I.SFIXED32:return(e,t)=>e.sfixed32(t);case I.SFIXED64:return(e,t)=>e.sfixed64(t);case I.SINT64:return(e,t)=>e.sint64(t);case I.UINT32:return(e,t)=>e.uint32(t);case I.SINT32:return(e,t)=>e.sint32(t)}}function fp(e){let t=e.number,n=np(e.message);return e.delimitedEncoding?(e,r,i)=>{e.tag(t,L.StartGroup),n(e,r,i),e.tag(t,L.EndGroup)}:(e,r,i)=>{e.tag(t,L.LengthDelimited).fork(),n(e,r,i),e.join()}}function pp(e){switch(e){case I.BYTES:case I.STRING:return L.LengthDelimited;case I.DOUBLE:case I.FIXED64:case I.SFIXED64:return L.Bit64;case I.FIXED32:case I.SFIXED32:case I.FLOAT:return L.Bit32;default:return L.Varint}}function mp(e,t){let n=e.fieldKind==`list`?xd(t,e):e.fieldKind==`map`?Sd(t,e):_p(e,t),r;if(n!==!0){switch(e.fieldKind){case`list`:r=`expected ${xp(e)}, got ${B(t)}`;break;case`map`:r=`expected ${Sp(e)}, got ${B(t)}`;break;default:r=yp(e,t,n)}return new R(e,r)}}function hp(e,t,n){let r=_p(e,n);if(r!==!0)return new R(e,`list item #${t+1}: ${yp(e,n,r)}`)}function gp(e,t,n){let r=vp(e.mapKey)(t);if(r!==!0)return new R(e,`invalid map key: ${yp({scalar:e.mapKey},t,r)}`);let i=_p(e,n);if(i!==!0)return new R(e,`map entry ${B(t)}: ${yp(e,n,i)}`)}function _p(e,t){return e.scalar===void 0?e.enum===void 0?Cd(t,e.message):e.enum.open?vp(I.INT32)(t):e.enum.values.some(e=>e.number===t):vp(e.scalar)(t)}function vp(e){switch(e){case I.DOUBLE:return e=>typeof e==`number`;case I.FLOAT:return e=>typeof e==`number`?!Number.isFinite(Math.fround(e))&&Number.isFinite(e)?`${e.toFixed()} out of range`:!0:!1;case I.INT32:case I.SFIXED32:case I.SINT32:return e=>typeof e!=`number`||!Number.isInteger(e)?!1:e>0x7fffffff||e<-0x80000000?`${e.toFixed()} out of range`:!0;case I.FIXED32:case I.UINT32:return e=>typeof e!=`number`||!Number.isInteger(e)?!1:e>0xffffffff||e<0?`${e.toFixed()} out of range`:!0;case I.BOOL:return e=>typeof e==`boolean`;case I.STRING:return e=>typeof e==`string`?wc().checkUtf8(e)||`invalid UTF8`:!1;case I.BYTES:return e=>e instanceof Uint8Array;case I.INT64:case I.SFIXED64:case I.SINT64:return e=>{if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return F.parse(e),!0}catch{return`${e} out of range`}return!1};case I.FIXED64:case I.UINT64:return e=>{if(typeof e==`bigint`||typeof e==`number`||typeof e==`string`&&e.length>0)try{return F.uParse(e),!0}catch{return`${e} out of range`}return!1}}}function yp(e,t,n){return n=typeof n==`string`?`: ${n}`:`, got ${B(t)}`,e.scalar===void 0?e.enum===void 0?`expected ${bp(e.message)}`+n:`expected ${e.enum.toString()}`+n:`expected ${Cp(e.scalar)}`+n}function B(e){switch(typeof e){case`object`:return e===null?`null`:e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:xd(e)?xp(e.field()):Sd(e)?Sp(e.field()):Cd(e)?bp(e.desc):yd(e)?`message ${e.$typeName}`:`object`;case`string`:return e.length>30?`string`:`"${e.split(`"`).join(`\\"`)}"`;case`boolean`:case`number`:return String(e);case`bigint`:return String(e)+`n`;default:return typeof e}}function bp(e){return`ReflectMessage (${e.typeName})`}function xp(e){switch(e.listKind){case`message`:return`ReflectList (${e.message.toString()})`;case`enum`:return`ReflectList (${e.enum.toString()})`;case`scalar`:return`ReflectList (${I[e.scalar]})`}}function Sp(e){switch(e.mapKind){case`message`:return`ReflectMap (${I[e.mapKey]}, ${e.message.toString()})`;case`enum`:return`ReflectMap (${I[e.mapKey]}, ${e.enum.toString()})`;case`scalar`:return`ReflectMap (${I[e.mapKey]}, ${I[e.scalar]})`}}function Cp(e){switch(e){case I.STRING:return`string`;case I.BOOL:return`boolean`;case I.INT64:case I.SINT64:case I.SFIXED64:return`bigint (int64)`;case I.UINT64:case I.FIXED64:return`bigint (uint64)`;case I.BYTES:return`Uint8Array`;case I.DOUBLE:return`number (float64)`;case I.FLOAT:return`number (float32)`;case I.FIXED32:case I.UINT32:return`number (uint32)`;case I.INT32:case I.SFIXED32:case I.SINT32:return`number (int32)`}}function wp(e,t,n=!0){return new Ep(e,t,n)}var Tp=new WeakMap,Ep=class{get sortedFields(){let e=Tp.get(this.desc);if(e)return e;let t=this.desc.fields.concat().sort((e,t)=>e.number-t.number);return Tp.set(this.desc,t),t}constructor(e,t,n=!0){this.lists=new Map,this.maps=new Map,this.check=n,this.desc=e,this.message=this[lc]=t??z(e),this.fields=e.fields,this.oneofs=e.oneofs,this.members=e.members}findNumber(e){return this._fieldsByNumber||=new Map(this.desc.fields.map(e=>[e.number,e])),this._fieldsByNumber.get(e)}oneofCase(e){return em(this.message,e),uc(this.message,e)}isSet(e){return em(this.message,e),dc(this.message,e)}clear(e){em(this.message,e),_c(this.message,e)}get(e){em(this.message,e);let t=pc(this.message,e);switch(e.fieldKind){case`list`:let n=this.lists.get(e);return n&&n[lc]===t||this.lists.set(e,n=new tm(e,t,this.check)),n;case`map`:let r=this.maps.get(e);return r&&r[lc]===t||this.maps.set(e,r=new nm(e,t,this.check)),r;case`message`:return im(e,t,this.check);case`scalar`:return t===void 0?oc(e.scalar,!1):dm(e,t);case`enum`:return t??e.enum.values[0].number}}set(e,t){if(em(this.message,e),this.check){let n=mp(e,t);if(n)throw n}let n;n=e.fieldKind==`message`?rm(e,t):Sd(t)||xd(t)?t[lc]:fm(e,t),mc(this.message,e,n)}getUnknown(){return this.message.$unknown}setUnknown(e){this.message.$unknown=e}};function em(e,t){if(t.parent.typeName!==e.$typeName)throw new R(t,`cannot use ${t.toString()} with message ${e.$typeName}`,`ForeignFieldError`)}var tm=class{field(){return this._field}get size(){return this._arr.length}constructor(e,t,n){this._field=e,this._arr=this[lc]=t,this.check=n}get(e){let t=this._arr[e];return t===void 0?void 0:om(this._field,t,this.check)}set(e,t){if(e<0||e>=this._arr.length)throw new R(this._field,`list item #${e+1}: out of range`);if(this.check){let n=hp(this._field,e,t);if(n)throw n}this._arr[e]=am(this._field,t)}add(e){if(this.check){let t=hp(this._field,this._arr.length,e);if(t)throw t}this._arr.push(am(this._field,e))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let e of this._arr)yield om(this._field,e,this.check)}*entries(){for(let e=0;e<this._arr.length;e++)yield[e,om(this._field,this._arr[e],this.check)]}},nm=class{constructor(e,t,n=!0){this.obj=this[lc]=t??{},this.check=n,this._field=e}field(){return this._field}set(e,t){if(this.check){let n=gp(this._field,e,t);if(n)throw n}return hc(this.obj,lm(e),sm(this._field,t)),this}delete(e){let t=lm(e),n=Object.prototype.hasOwnProperty.call(this.obj,t);return n&&delete this.obj[t],n}clear(){for(let e of Object.keys(this.obj))delete this.obj[e]}get(e){let t=gc(this.obj,lm(e));return t!==void 0&&(t=cm(this._field,t,this.check)),t}has(e){return Object.prototype.hasOwnProperty.call(this.obj,lm(e))}*keys(){for(let e of Object.keys(this.obj))yield um(e,this._field.mapKey)}*entries(){for(let e of Object.entries(this.obj))yield[um(e[0],this._field.mapKey),cm(this._field,e[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let e of Object.values(this.obj))yield cm(this._field,e,this.check)}forEach(e,t){for(let n of this.entries())e.call(t,n[1],n[0],this)}};function rm(e,t){return Cd(t)?function(e){return ef(e.$typeName)}(t.message)&&!e.oneof&&e.fieldKind==`message`?t.message.value:t.desc.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`?xf(t.message):t.message:t}function im(e,t,n){return t!==void 0&&(wd(e.message)&&!e.oneof&&e.fieldKind==`message`?t={$typeName:e.message.typeName,value:dm(e.message.fields[0],t)}:e.message.typeName==`google.protobuf.Struct`&&e.parent.typeName!=`google.protobuf.Value`&&bd(t)&&(t=bf(t))),new Ep(e.message,t,n)}function am(e,t){return e.listKind==`message`?rm(e,t):fm(e,t)}function om(e,t,n){return e.listKind==`message`?im(e,t,n):dm(e,t)}function sm(e,t){return e.mapKind==`message`?rm(e,t):fm(e,t)}function cm(e,t,n){return e.mapKind==`message`?im(e,t,n):t}function lm(e){return typeof e==`string`||typeof e==`number`?e:String(e)}function um(e,t){switch(t){case I.STRING:return e;case I.INT32:case I.FIXED32:case I.UINT32:case I.SFIXED32:case I.SINT32:{let t=Number.parseInt(e);if(Number.isFinite(t))return t;break}case I.BOOL:switch(e){case`true`:return!0;case`false`:return!1}break;case I.UINT64:case I.FIXED64:try{return F.uParse(e)}catch{}break;default:try{return F.parse(e)}catch{}}return e}function dm(e,t){switch(e.scalar){case I.INT64:case I.SFIXED64:case I.SINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=F.parse(t));break;case I.FIXED64:case I.UINT64:`longAsString`in e&&e.longAsString&&typeof t==`string`&&(t=F.uParse(t))}return t}function fm(e,t){switch(e.scalar){case I.INT64:case I.SFIXED64:case I.SINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=F.parse(t));break;case I.FIXED64:case I.UINT64:`longAsString`in e&&e.longAsString?t=String(t):(typeof t==`string`||typeof t==`number`)&&(t=F.uParse(t))}return t}function pm(e,t,...n){return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t])}var mm=function(e){let t=td(e);return t.messageType.forEach(vc),ul(t,()=>void 0).getFile(t.name)}({name:`google/protobuf/descriptor.proto`,package:`google.protobuf`,messageType:[{name:`FileDescriptorSet`,field:[{name:`file`,number:1,type:11,label:3,typeName:`.google.protobuf.FileDescriptorProto`}],extensionRange:[{start:536e6,end:536000001}]},{name:`FileDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`package`,number:2,type:9,label:1},{name:`dependency`,number:3,type:9,label:3},{name:`public_dependency`,number:10,type:5,label:3},{name:`weak_dependency`,number:11,type:5,label:3},{name:`option_dependency`,number:15,type:9,label:3},{name:`message_type`,number:4,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:5,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`service`,number:6,type:11,label:3,typeName:`.google.protobuf.ServiceDescriptorProto`},{name:`extension`,number:7,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FileOptions`},{name:`source_code_info`,number:9,type:11,label:1,typeName:`.google.protobuf.SourceCodeInfo`},{name:`syntax`,number:12,type:9,label:1},{name:`edition`,number:14,type:14,label:1,typeName:`.google.protobuf.Edition`}]},{name:`DescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`field`,number:2,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`extension`,number:6,type:11,label:3,typeName:`.google.protobuf.FieldDescriptorProto`},{name:`nested_type`,number:3,type:11,label:3,typeName:`.google.protobuf.DescriptorProto`},{name:`enum_type`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto`},{name:`extension_range`,number:5,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ExtensionRange`},{name:`oneof_decl`,number:8,type:11,label:3,typeName:`.google.protobuf.OneofDescriptorProto`},{name:`options`,number:7,type:11,label:1,typeName:`.google.protobuf.MessageOptions`},{name:`reserved_range`,number:9,type:11,label:3,typeName:`.google.protobuf.DescriptorProto.ReservedRange`},{name:`reserved_name`,number:10,type:9,label:3},{name:`visibility`,number:11,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`ExtensionRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ExtensionRangeOptions`}]},{name:`ReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`ExtensionRangeOptions`,field:[{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`},{name:`declaration`,number:2,type:11,label:3,typeName:`.google.protobuf.ExtensionRangeOptions.Declaration`,options:{retention:2}},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`verification`,number:3,type:14,label:1,typeName:`.google.protobuf.ExtensionRangeOptions.VerificationState`,defaultValue:`UNVERIFIED`,options:{retention:2}}],nestedType:[{name:`Declaration`,field:[{name:`number`,number:1,type:5,label:1},{name:`full_name`,number:2,type:9,label:1},{name:`type`,number:3,type:9,label:1},{name:`reserved`,number:5,type:8,label:1},{name:`repeated`,number:6,type:8,label:1}]}],enumType:[{name:`VerificationState`,value:[{name:`DECLARATION`,number:0},{name:`UNVERIFIED`,number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`FieldDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:3,type:5,label:1},{name:`label`,number:4,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Label`},{name:`type`,number:5,type:14,label:1,typeName:`.google.protobuf.FieldDescriptorProto.Type`},{name:`type_name`,number:6,type:9,label:1},{name:`extendee`,number:2,type:9,label:1},{name:`default_value`,number:7,type:9,label:1},{name:`oneof_index`,number:9,type:5,label:1},{name:`json_name`,number:10,type:9,label:1},{name:`options`,number:8,type:11,label:1,typeName:`.google.protobuf.FieldOptions`},{name:`proto3_optional`,number:17,type:8,label:1}],enumType:[{name:`Type`,value:[{name:`TYPE_DOUBLE`,number:1},{name:`TYPE_FLOAT`,number:2},{name:`TYPE_INT64`,number:3},{name:`TYPE_UINT64`,number:4},{name:`TYPE_INT32`,number:5},{name:`TYPE_FIXED64`,number:6},{name:`TYPE_FIXED32`,number:7},{name:`TYPE_BOOL`,number:8},{name:`TYPE_STRING`,number:9},{name:`TYPE_GROUP`,number:10},{name:`TYPE_MESSAGE`,number:11},{name:`TYPE_BYTES`,number:12},{name:`TYPE_UINT32`,number:13},{name:`TYPE_ENUM`,number:14},{name:`TYPE_SFIXED32`,number:15},{name:`TYPE_SFIXED64`,number:16},{name:`TYPE_SINT32`,number:17},{name:`TYPE_SINT64`,number:18}]},{name:`Label`,value:[{name:`LABEL_OPTIONAL`,number:1},{name:`LABEL_REPEATED`,number:3},{name:`LABEL_REQUIRED`,number:2}]}]},{name:`OneofDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`options`,number:2,type:11,label:1,typeName:`.google.protobuf.OneofOptions`}]},{name:`EnumDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`value`,number:2,type:11,label:3,typeName:`.google.protobuf.EnumValueDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumOptions`},{name:`reserved_range`,number:4,type:11,label:3,typeName:`.google.protobuf.EnumDescriptorProto.EnumReservedRange`},{name:`reserved_name`,number:5,type:9,label:3},{name:`visibility`,number:6,type:14,label:1,typeName:`.google.protobuf.SymbolVisibility`}],nestedType:[{name:`EnumReservedRange`,field:[{name:`start`,number:1,type:5,label:1},{name:`end`,number:2,type:5,label:1}]}]},{name:`EnumValueDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`number`,number:2,type:5,label:1},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.EnumValueOptions`}]},{name:`ServiceDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`method`,number:2,type:11,label:3,typeName:`.google.protobuf.MethodDescriptorProto`},{name:`options`,number:3,type:11,label:1,typeName:`.google.protobuf.ServiceOptions`}]},{name:`MethodDescriptorProto`,field:[{name:`name`,number:1,type:9,label:1},{name:`input_type`,number:2,type:9,label:1},{name:`output_type`,number:3,type:9,label:1},{name:`options`,number:4,type:11,label:1,typeName:`.google.protobuf.MethodOptions`},{name:`client_streaming`,number:5,type:8,label:1,defaultValue:`false`},{name:`server_streaming`,number:6,type:8,label:1,defaultValue:`false`}]},{name:`FileOptions`,field:[{name:`java_package`,number:1,type:9,label:1},{name:`java_outer_classname`,number:8,type:9,label:1},{name:`java_multiple_files`,number:10,type:8,label:1,defaultValue:`false`,options:{}},{name:`java_generate_equals_and_hash`,number:20,type:8,label:1,options:{deprecated:!0}},{name:`java_string_check_utf8`,number:27,type:8,label:1,defaultValue:`false`},{name:`optimize_for`,number:9,type:14,label:1,typeName:`.google.protobuf.FileOptions.OptimizeMode`,defaultValue:`SPEED`},{name:`go_package`,number:11,type:9,label:1},{name:`cc_generic_services`,number:16,type:8,label:1,defaultValue:`false`},{name:`java_generic_services`,number:17,type:8,label:1,defaultValue:`false`},{name:`py_generic_services`,number:18,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:23,type:8,label:1,defaultValue:`false`},{name:`cc_enable_arenas`,number:31,type:8,label:1,defaultValue:`true`,options:{}},{name:`objc_class_prefix`,number:36,type:9,label:1},{name:`csharp_namespace`,number:37,type:9,label:1},{name:`swift_prefix`,number:39,type:9,label:1},{name:`php_class_prefix`,number:40,type:9,label:1},{name:`php_namespace`,number:41,type:9,label:1},{name:`php_metadata_namespace`,number:44,type:9,label:1},{name:`ruby_package`,number:45,type:9,label:1},{name:`features`,number:50,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`OptimizeMode`,value:[{name:`SPEED`,number:1},{name:`CODE_SIZE`,number:2},{name:`LITE_RUNTIME`,number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`MessageOptions`,field:[{name:`message_set_wire_format`,number:1,type:8,label:1,defaultValue:`false`},{name:`no_standard_descriptor_accessor`,number:2,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`map_entry`,number:7,type:8,label:1},{name:`deprecated_legacy_json_field_conflicts`,number:11,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:12,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`FieldOptions`,field:[{name:`ctype`,number:1,type:14,label:1,typeName:`.google.protobuf.FieldOptions.CType`,defaultValue:`STRING`},{name:`packed`,number:2,type:8,label:1},{name:`jstype`,number:6,type:14,label:1,typeName:`.google.protobuf.FieldOptions.JSType`,defaultValue:`JS_NORMAL`},{name:`lazy`,number:5,type:8,label:1,defaultValue:`false`},{name:`unverified_lazy`,number:15,type:8,label:1,defaultValue:`false`},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`weak`,number:10,type:8,label:1,defaultValue:`false`,options:{deprecated:!0}},{name:`debug_redact`,number:16,type:8,label:1,defaultValue:`false`},{name:`retention`,number:17,type:14,label:1,typeName:`.google.protobuf.FieldOptions.OptionRetention`},{name:`targets`,number:19,type:14,label:3,typeName:`.google.protobuf.FieldOptions.OptionTargetType`},{name:`edition_defaults`,number:20,type:11,label:3,typeName:`.google.protobuf.FieldOptions.EditionDefault`},{name:`features`,number:21,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`feature_support`,number:22,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],nestedType:[{name:`EditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`value`,number:2,type:9,label:1}]},{name:`FeatureSupport`,field:[{name:`edition_introduced`,number:1,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`edition_deprecated`,number:2,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`deprecation_warning`,number:3,type:9,label:1},{name:`edition_removed`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`removal_error`,number:5,type:9,label:1}]}],enumType:[{name:`CType`,value:[{name:`STRING`,number:0},{name:`CORD`,number:1},{name:`STRING_PIECE`,number:2}]},{name:`JSType`,value:[{name:`JS_NORMAL`,number:0},{name:`JS_STRING`,number:1},{name:`JS_NUMBER`,number:2}]},{name:`OptionRetention`,value:[{name:`RETENTION_UNKNOWN`,number:0},{name:`RETENTION_RUNTIME`,number:1},{name:`RETENTION_SOURCE`,number:2}]},{name:`OptionTargetType`,value:[{name:`TARGET_TYPE_UNKNOWN`,number:0},{name:`TARGET_TYPE_FILE`,number:1},{name:`TARGET_TYPE_EXTENSION_RANGE`,number:2},{name:`TARGET_TYPE_MESSAGE`,number:3},{name:`TARGET_TYPE_FIELD`,number:4},{name:`TARGET_TYPE_ONEOF`,number:5},{name:`TARGET_TYPE_ENUM`,number:6},{name:`TARGET_TYPE_ENUM_ENTRY`,number:7},{name:`TARGET_TYPE_SERVICE`,number:8},{name:`TARGET_TYPE_METHOD`,number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`OneofOptions`,field:[{name:`features`,number:1,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`EnumOptions`,field:[{name:`allow_alias`,number:2,type:8,label:1},{name:`deprecated`,number:3,type:8,label:1,defaultValue:`false`},{name:`deprecated_legacy_json_field_conflicts`,number:6,type:8,label:1,options:{deprecated:!0}},{name:`features`,number:7,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`EnumValueOptions`,field:[{name:`deprecated`,number:1,type:8,label:1,defaultValue:`false`},{name:`features`,number:2,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`debug_redact`,number:3,type:8,label:1,defaultValue:`false`},{name:`feature_support`,number:4,type:11,label:1,typeName:`.google.protobuf.FieldOptions.FeatureSupport`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`ServiceOptions`,field:[{name:`features`,number:34,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`MethodOptions`,field:[{name:`deprecated`,number:33,type:8,label:1,defaultValue:`false`},{name:`idempotency_level`,number:34,type:14,label:1,typeName:`.google.protobuf.MethodOptions.IdempotencyLevel`,defaultValue:`IDEMPOTENCY_UNKNOWN`},{name:`features`,number:35,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`uninterpreted_option`,number:999,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption`}],enumType:[{name:`IdempotencyLevel`,value:[{name:`IDEMPOTENCY_UNKNOWN`,number:0},{name:`NO_SIDE_EFFECTS`,number:1},{name:`IDEMPOTENT`,number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:`UninterpretedOption`,field:[{name:`name`,number:2,type:11,label:3,typeName:`.google.protobuf.UninterpretedOption.NamePart`},{name:`identifier_value`,number:3,type:9,label:1},{name:`positive_int_value`,number:4,type:4,label:1},{name:`negative_int_value`,number:5,type:3,label:1},{name:`double_value`,number:6,type:1,label:1},{name:`string_value`,number:7,type:12,label:1},{name:`aggregate_value`,number:8,type:9,label:1}],nestedType:[{name:`NamePart`,field:[{name:`name_part`,number:1,type:9,label:2},{name:`is_extension`,number:2,type:8,label:2}]}]},{name:`FeatureSet`,field:[{name:`field_presence`,number:1,type:14,label:1,typeName:`.google.protobuf.FeatureSet.FieldPresence`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPLICIT`,edition:900},{value:`IMPLICIT`,edition:999},{value:`EXPLICIT`,edition:1e3}]}},{name:`enum_type`,number:2,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnumType`,options:{retention:1,targets:[6,1],editionDefaults:[{value:`CLOSED`,edition:900},{value:`OPEN`,edition:999}]}},{name:`repeated_field_encoding`,number:3,type:14,label:1,typeName:`.google.protobuf.FeatureSet.RepeatedFieldEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`EXPANDED`,edition:900},{value:`PACKED`,edition:999}]}},{name:`utf8_validation`,number:4,type:14,label:1,typeName:`.google.protobuf.FeatureSet.Utf8Validation`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`NONE`,edition:900},{value:`VERIFY`,edition:999}]}},{name:`message_encoding`,number:5,type:14,label:1,typeName:`.google.protobuf.FeatureSet.MessageEncoding`,options:{retention:1,targets:[4,1],editionDefaults:[{value:`LENGTH_PREFIXED`,edition:900}]}},{name:`json_format`,number:6,type:14,label:1,typeName:`.google.protobuf.FeatureSet.JsonFormat`,options:{retention:1,targets:[3,6,1],editionDefaults:[{value:`LEGACY_BEST_EFFORT`,edition:900},{value:`ALLOW`,edition:999}]}},{name:`enforce_naming_style`,number:7,type:14,label:1,typeName:`.google.protobuf.FeatureSet.EnforceNamingStyle`,options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:`STYLE_LEGACY`,edition:900},{value:`STYLE2024`,edition:1001},{value:`STYLE2026`,edition:1002}]}},{name:`default_symbol_visibility`,number:8,type:14,label:1,typeName:`.google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility`,options:{retention:2,targets:[1],editionDefaults:[{value:`EXPORT_ALL`,edition:900},{value:`EXPORT_TOP_LEVEL`,edition:1001},{value:`STRICT`,edition:1002}]}},{name:`enforce_proto_limits`,number:9,type:14,label:1,typeName:`.google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits`,options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:`LEGACY_NO_EXPLICIT_LIMITS`,edition:900},{value:`PROTO_LIMITS2026`,edition:1002}]}}],nestedType:[{name:`VisibilityFeature`,enumType:[{name:`DefaultSymbolVisibility`,value:[{name:`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,number:0},{name:`EXPORT_ALL`,number:1},{name:`EXPORT_TOP_LEVEL`,number:2},{name:`LOCAL_ALL`,number:3},{name:`STRICT`,number:4}]}]},{name:`ProtoLimitsFeature`,enumType:[{name:`EnforceProtoLimits`,value:[{name:`PROTO_LIMITS_UNKNOWN`,number:0},{name:`LEGACY_NO_EXPLICIT_LIMITS`,number:1},{name:`PROTO_LIMITS2026`,number:2}]}]}],enumType:[{name:`FieldPresence`,value:[{name:`FIELD_PRESENCE_UNKNOWN`,number:0},{name:`EXPLICIT`,number:1},{name:`IMPLICIT`,number:2},{name:`LEGACY_REQUIRED`,number:3}]},{name:`EnumType`,value:[{name:`ENUM_TYPE_UNKNOWN`,number:0},{name:`OPEN`,number:1},{name:`CLOSED`,number:2}]},{name:`RepeatedFieldEncoding`,value:[{name:`REPEATED_FIELD_ENCODING_UNKNOWN`,number:0},{name:`PACKED`,number:1},{name:`EXPANDED`,number:2}]},{name:`Utf8Validation`,value:[{name:`UTF8_VALIDATION_UNKNOWN`,number:0},{name:`VERIFY`,number:2},{name:`NONE`,number:3}]},{name:`MessageEncoding`,value:[{name:`MESSAGE_ENCODING_UNKNOWN`,number:0},{name:`LENGTH_PREFIXED`,number:1},{name:`DELIMITED`,number:2}]},{name:`JsonFormat`,value:[{name:`JSON_FORMAT_UNKNOWN`,number:0},{name:`ALLOW`,number:1},{name:`LEGACY_BEST_EFFORT`,number:2}]},{name:`EnforceNamingStyle`,value:[{name:`ENFORCE_NAMING_STYLE_UNKNOWN`,number:0},{name:`STYLE2024`,number:1},{name:`STYLE_LEGACY`,number:2},{name:`STYLE2026`,number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:`FeatureSetDefaults`,field:[{name:`defaults`,number:1,type:11,label:3,typeName:`.google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault`},{name:`minimum_edition`,number:4,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`maximum_edition`,number:5,type:14,label:1,typeName:`.google.protobuf.Edition`}],nestedType:[{name:`FeatureSetEditionDefault`,field:[{name:`edition`,number:3,type:14,label:1,typeName:`.google.protobuf.Edition`},{name:`overridable_features`,number:4,type:11,label:1,typeName:`.google.protobuf.FeatureSet`},{name:`fixed_features`,number:5,type:11,label:1,typeName:`.google.protobuf.FeatureSet`}]}]},{name:`SourceCodeInfo`,field:[{name:`location`,number:1,type:11,label:3,typeName:`.google.protobuf.SourceCodeInfo.Location`}],nestedType:[{name:`Location`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`span`,number:2,type:5,label:3,options:{packed:!0}},{name:`leading_comments`,number:3,type:9,label:1},{name:`trailing_comments`,number:4,type:9,label:1},{name:`leading_detached_comments`,number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:`GeneratedCodeInfo`,field:[{name:`annotation`,number:1,type:11,label:3,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation`}],nestedType:[{name:`Annotation`,field:[{name:`path`,number:1,type:5,label:3,options:{packed:!0}},{name:`source_file`,number:2,type:9,label:1},{name:`begin`,number:3,type:5,label:1},{name:`end`,number:4,type:5,label:1},{name:`semantic`,number:5,type:14,label:1,typeName:`.google.protobuf.GeneratedCodeInfo.Annotation.Semantic`}],enumType:[{name:`Semantic`,value:[{name:`NONE`,number:0},{name:`SET`,number:1},{name:`ALIAS`,number:2}]}]}]}],enumType:[{name:`Edition`,value:[{name:`EDITION_UNKNOWN`,number:0},{name:`EDITION_LEGACY`,number:900},{name:`EDITION_PROTO2`,number:998},{name:`EDITION_PROTO3`,number:999},{name:`EDITION_2023`,number:1e3},{name:`EDITION_2024`,number:1001},{name:`EDITION_2026`,number:1002},{name:`EDITION_UNSTABLE`,number:9999},{name:`EDITION_1_TEST_ONLY`,number:1},{name:`EDITION_2_TEST_ONLY`,number:2},{name:`EDITION_99997_TEST_ONLY`,number:99997},{name:`EDITION_99998_TEST_ONLY`,number:99998},{name:`EDITION_99999_TEST_ONLY`,number:99999},{name:`EDITION_MAX`,number:0x7fffffff}]},{name:`SymbolVisibility`,value:[{name:`VISIBILITY_UNSET`,number:0},{name:`VISIBILITY_LOCAL`,number:1},{name:`VISIBILITY_EXPORT`,number:2}]}]}),hm=pm(mm,1),gm;{let e=gm||={};e[e.DECLARATION=0]=`DECLARATION`,e[e.UNVERIFIED=1]=`UNVERIFIED`}var _m;{let e=_m||={};e[e.DOUBLE=1]=`DOUBLE`,e[e.FLOAT=2]=`FLOAT`,e[e.INT64=3]=`INT64`,e[e.UINT64=4]=`UINT64`,e[e.INT32=5]=`INT32`,e[e.FIXED64=6]=`FIXED64`,e[e.FIXED32=7]=`FIXED32`,e[e.BOOL=8]=`BOOL`,e[e.STRING=9]=`STRING`,e[e.GROUP=10]=`GROUP`,e[e.MESSAGE=11]=`MESSAGE`,e[e.BYTES=12]=`BYTES`,e[e.UINT32=13]=`UINT32`,e[e.ENUM=14]=`ENUM`,e[e.SFIXED32=15]=`SFIXED32`,e[e.SFIXED64=16]=`SFIXED64`,e[e.SINT32=17]=`SINT32`,e[e.SINT64=18]=`SINT64`}var vm;{let e=vm||={};e[e.OPTIONAL=1]=`OPTIONAL`,e[e.REPEATED=3]=`REPEATED`,e[e.REQUIRED=2]=`REQUIRED`}var ym;{let e=ym||={};e[e.SPEED=1]=`SPEED`,e[e.CODE_SIZE=2]=`CODE_SIZE`,e[e.LITE_RUNTIME=3]=`LITE_RUNTIME`}var bm;{let e=bm||={};e[e.STRING=0]=`STRING`,e[e.CORD=1]=`CORD`,e[e.STRING_PIECE=2]=`STRING_PIECE`}var xm;{let e=xm||={};e[e.JS_NORMAL=0]=`JS_NORMAL`,e[e.JS_STRING=1]=`JS_STRING`,e[e.JS_NUMBER=2]=`JS_NUMBER`}var Sm;{let e=Sm||={};e[e.RETENTION_UNKNOWN=0]=`RETENTION_UNKNOWN`,e[e.RETENTION_RUNTIME=1]=`RETENTION_RUNTIME`,e[e.RETENTION_SOURCE=2]=`RETENTION_SOURCE`}var Cm;{let e=Cm||={};e[e.TARGET_TYPE_UNKNOWN=0]=`TARGET_TYPE_UNKNOWN`,e[e.TARGET_TYPE_FILE=1]=`TARGET_TYPE_FILE`,e[e.TARGET_TYPE_EXTENSION_RANGE=2]=`TARGET_TYPE_EXTENSION_RANGE`,e[e.TARGET_TYPE_MESSAGE=3]=`TARGET_TYPE_MESSAGE`,e[e.TARGET_TYPE_FIELD=4]=`TARGET_TYPE_FIELD`,e[e.TARGET_TYPE_ONEOF=5]=`TARGET_TYPE_ONEOF`,e[e.TARGET_TYPE_ENUM=6]=`TARGET_TYPE_ENUM`,e[e.TARGET_TYPE_ENUM_ENTRY=7]=`TARGET_TYPE_ENUM_ENTRY`,e[e.TARGET_TYPE_SERVICE=8]=`TARGET_TYPE_SERVICE`,e[e.TARGET_TYPE_METHOD=9]=`TARGET_TYPE_METHOD`}var wm;{let e=wm||={};e[e.IDEMPOTENCY_UNKNOWN=0]=`IDEMPOTENCY_UNKNOWN`,e[e.NO_SIDE_EFFECTS=1]=`NO_SIDE_EFFECTS`,e[e.IDEMPOTENT=2]=`IDEMPOTENT`}var Tm;{let e=Tm||={};e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]=`DEFAULT_SYMBOL_VISIBILITY_UNKNOWN`,e[e.EXPORT_ALL=1]=`EXPORT_ALL`,e[e.EXPORT_TOP_LEVEL=2]=`EXPORT_TOP_LEVEL`,e[e.LOCAL_ALL=3]=`LOCAL_ALL`,e[e.STRICT=4]=`STRICT`}var Em;{let e=Em||={};e[e.PROTO_LIMITS_UNKNOWN=0]=`PROTO_LIMITS_UNKNOWN`,e[e.LEGACY_NO_EXPLICIT_LIMITS=1]=`LEGACY_NO_EXPLICIT_LIMITS`,e[e.PROTO_LIMITS2026=2]=`PROTO_LIMITS2026`}var eh;{let e=eh||={};e[e.FIELD_PRESENCE_UNKNOWN=0]=`FIELD_PRESENCE_UNKNOWN`,e[e.EXPLICIT=1]=`EXPLICIT`,e[e.IMPLICIT=2]=`IMPLICIT`,e[e.LEGACY_REQUIRED=3]=`LEGACY_REQUIRED`}var th;{let e=th||={};e[e.ENUM_TYPE_UNKNOWN=0]=`ENUM_TYPE_UNKNOWN`,e[e.OPEN=1]=`OPEN`,e[e.CLOSED=2]=`CLOSED`}var nh;{let e=nh||={};e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]=`REPEATED_FIELD_ENCODING_UNKNOWN`,e[e.PACKED=1]=`PACKED`,e[e.EXPANDED=2]=`EXPANDED`}var rh;{let e=rh||={};e[e.UTF8_VALIDATION_UNKNOWN=0]=`UTF8_VALIDATION_UNKNOWN`,e[e.VERIFY=2]=`VERIFY`,e[e.NONE=3]=`NONE`}var ih;{let e=ih||={};e[e.MESSAGE_ENCODING_UNKNOWN=0]=`MESSAGE_ENCODING_UNKNOWN`,e[e.LENGTH_PREFIXED=1]=`LENGTH_PREFIXED`,e[e.DELIMITED=2]=`DELIMITED`}var ah;{let e=ah||={};e[e.JSON_FORMAT_UNKNOWN=0]=`JSON_FORMAT_UNKNOWN`,e[e.ALLOW=1]=`ALLOW`,e[e.LEGACY_BEST_EFFORT=2]=`LEGACY_BEST_EFFORT`}var oh;{let e=oh||={};e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]=`ENFORCE_NAMING_STYLE_UNKNOWN`,e[e.STYLE2024=1]=`STYLE2024`,e[e.STYLE_LEGACY=2]=`STYLE_LEGACY`,e[e.STYLE2026=3]=`STYLE2026`}var sh;{let e=sh||={};e[e.NONE=0]=`NONE`,e[e.SET=1]=`SET`,e[e.ALIAS=2]=`ALIAS`}var ch;{let e=ch||={};e[e.EDITION_UNKNOWN=0]=`EDITION_UNKNOWN`,e[e.EDITION_LEGACY=900]=`EDITION_LEGACY`,e[e.EDITION_PROTO2=998]=`EDITION_PROTO2`,e[e.EDITION_PROTO3=999]=`EDITION_PROTO3`,e[e.EDITION_2023=1e3]=`EDITION_2023`,e[e.EDITION_2024=1001]=`EDITION_2024`,e[e.EDITION_2026=1002]=`EDITION_2026`,e[e.EDITION_UNSTABLE=9999]=`EDITION_UNSTABLE`,e[e.EDITION_1_TEST_ONLY=1]=`EDITION_1_TEST_ONLY`,e[e.EDITION_2_TEST_ONLY=2]=`EDITION_2_TEST_ONLY`,e[e.EDITION_99997_TEST_ONLY=99997]=`EDITION_99997_TEST_ONLY`,e[e.EDITION_99998_TEST_ONLY=99998]=`EDITION_99998_TEST_ONLY`,e[e.EDITION_99999_TEST_ONLY=99999]=`EDITION_99999_TEST_ONLY`,e[e.EDITION_MAX=0x7fffffff]=`EDITION_MAX`}var lh;{let e=lh||={};e[e.VISIBILITY_UNSET=0]=`VISIBILITY_UNSET`,e[e.VISIBILITY_LOCAL=1]=`VISIBILITY_LOCAL`,e[e.VISIBILITY_EXPORT=2]=`VISIBILITY_EXPORT`}function uh(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function dh(e,t,n){let r=z(e);return ph(e).read(r,new ol(t),uh(n),t.byteLength),r}var fh=new WeakMap;function ph(e){let t=fh.get(e);return t===void 0&&(t=mh(e)),t}function mh(e){let t=String(e),n=new Map,r={read:hh(t,n),readGroup:gh(t,n)};fh.set(e,r);for(let t of e.fields)n.set(t.number,vh(t));return r}function hh(e,t){return(n,r,i,a)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${e} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o=r.pos+a,s=n.$unknown??[];for(;r.pos<o;){let[e,a]=r.tag(),o=t.get(e);if(o===void 0){let t=r.skip(a,e,i.recursionLimit-i.depth);i.readUnknownFields&&s.push({no:e,wireType:a,data:t})}else o(n,r,i,a)}s.length>0&&(n.$unknown=s),i.depth--}}function gh(e,t){return(n,r,i,a)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${e} from binary: maximum recursion depth of ${i.recursionLimit} reached`);let o,s,c=n.$unknown??[];for(;r.pos<r.len&&([o,s]=r.tag(),s!=L.EndGroup);){let e=t.get(o);if(e===void 0){let e=r.skip(s,o,i.recursionLimit-i.depth);i.readUnknownFields&&c.push({no:o,wireType:s,data:e})}else e(n,r,i,s)}if(s!=L.EndGroup||o!==a)throw Error(`invalid end group tag`);c.length>0&&(n.$unknown=c),i.depth--}}function _h(e,t,n,r,i){vh(n)(e[lc],t,i,r)}function vh(e){switch(e.fieldKind){case`scalar`:return yh(e);case`enum`:return bh(e);case`message`:return xh(e);case`list`:return Ch(e);case`map`:return wh(e)}}function yh(e){let t=Th(e.scalar,e.utf8Validation,e.longAsString),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i)=>{e[r]={case:n,value:t(i)}}}return(e,r)=>{e[n]=t(r)}}function bh(e){let t=e.localName,n=e.oneof?.localName;if(e.enum.open)return n===void 0?(e,n)=>{e[t]=n.int32()}:(e,r)=>{e[n]={case:t,value:r.int32()}};let r=e.enum.values,i=e.number;return(e,a,o,s)=>{let c=a.int32();if(r.some(e=>e.number===c))n===void 0?e[t]=c:e[n]={case:t,value:c};else if(o.readUnknownFields){let t=[];nc(c,t);let n=e.$unknown??[];n.push({no:i,wireType:s,data:new Uint8Array(t)}),e.$unknown=n}}}function xh(e){let t=e.localName,{toMessage:n,toLocal:r}=yf(e),i=Sh(e);if(e.oneof){let a=e.oneof.localName;return(e,o,s)=>{let c=e[a],l=n(c.case===t?c.value:void 0);i(l,o,s),e[a]={case:t,value:r(l)}}}return(e,a,o)=>{let s=n(e[t]);i(s,a,o),e[t]=r(s)}}function Sh(e){let t=ph(e.message);if(e.delimitedEncoding){let n=e.number;return(e,r,i)=>t.readGroup(e,r,i,n)}return(e,n,r)=>t.read(e,n,r,n.uint32())}function Ch(e){let t=e.localName;if(e.listKind==`message`){let{toMessage:n,toLocal:r}=yf(e),i=Sh(e);return(e,a,o)=>{let s=n(void 0);i(s,a,o),e[t].push(r(s))}}let n=e.listKind==`enum`?I.INT32:e.scalar,r=e.listKind==`scalar`&&e.longAsString,i=Th(n,e.utf8Validation,r),a=n!=I.STRING&&n!=I.BYTES;return(e,n,r,o)=>{let s=e[t];if(o==L.LengthDelimited&&a){let e=n.uint32()+n.pos;for(;n.pos<e;)s.push(i(n))}else s.push(i(n))}}function wh(e){let t=e.localName,n=Th(e.mapKey,e.utf8Validation,!1),r=oc(e.mapKey,!1),i,a;switch(e.mapKind){case`scalar`:{let t=e.scalar,n=Th(t,e.utf8Validation,!1);if(i=e=>n(e),t==I.BYTES)a=()=>new Uint8Array;else{let e=oc(t,!1);a=()=>e}break}case`enum`:{let t=e.enum.values[0].number;i=e=>e.int32(),a=()=>t;break}case`message`:{let{toMessage:t,toLocal:n}=yf(e),r=ph(e.message).read;i=(e,i,a)=>{let o=t(a);return r(o,e,i,e.uint32()),n(o)},a=()=>n(t(void 0))}}return(e,o,s)=>{let c=e[t],l,u,d=o.uint32(),f=o.pos+d;for(;o.pos<f;){let[e,t]=o.tag();switch(e){case 1:l=n(o);break;case 2:u=i(o,s,u);break;default:o.skip(t,e,s.recursionLimit-s.depth)}}l===void 0&&(l=r),u===void 0&&(u=a()),hc(c,l,u)}}function Th(e,t,n){switch(e){case I.STRING:return e=>e.string(t);case I.BOOL:return e=>e.bool();case I.DOUBLE:return e=>e.double();case I.FLOAT:return e=>e.float();case I.INT32:return e=>e.int32();case I.INT64:return n?e=>String(e.int64()):e=>e.int64();case I.UINT64:return n?e=>String(e.uint64()):e=>e.uint64();case I.FIXED64:return n?e=>String(e.fixed64()):e=>e.fixed64();case I.BYTES:return e=>e.bytes();case I.FIXED32:return e=>e.fixed32();case I.SFIXED32:return e=>e.sfixed32();case I.SFIXED64:return n?e=>String(e.sfixed64()):e=>e.sfixed64();case I.SINT64:return n?e=>String(e.sint64()):e=>e.sint64();case I.UINT32:return e=>e.uint32();case I.SINT32:return e=>e.sint32()}}function V(e,t){let n=dh(hm,sd(e));return n.messageType.forEach(vc),n.dependency=t?.map(e=>e.proto.name)??[],ul(n,e=>t?.find(t=>t.proto.name===e)).getFile(n.name)}function Eh(e,t,...n){if(n.length>0)throw Error();return e.services[t]}var eg=V(btoa(`
google/protobuf/duration.protogoogle.protobuf"*
\bDuration
\x07seconds (\r
nanos (B
com.google.protobufB\rDurationProtoPZ1google.golang.org/protobuf/types/known/durationpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),tg=V(btoa(`
google/protobuf/any.protogoogle.protobuf"&
Any
\btype_url (	\r
value (\fBv
com.google.protobufB\bAnyProtoPZ,google.golang.org/protobuf/types/known/anypb¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),ng=pm(tg,0);function rg(e,t){if(e.typeUrl===``)return;let n=t.kind==`message`?t:t.getMessage(ig(e.typeUrl));if(n&&function(e,t){return e.typeUrl!==``&&(typeof t==`string`?t:t.typeName)===ig(e.typeUrl)}(e,n))return dh(n,e.value)}function ig(e){let t=e.lastIndexOf(`/`),n=t>=0?e.substring(t+1):e;if(!n.length)throw Error(`invalid type url: ${e}`);return n}var ag=V(btoa(`
google/protobuf/struct.protogoogle.protobuf"
Struct3
fields (\v2#.google.protobuf.Struct.FieldsEntryE
\vFieldsEntry\v
key (	%
value (\v2.google.protobuf.Value:8"ê
Value0

null_value (2.google.protobuf.NullValueH\0
\fnumber_value (H\0
\fstring_value (	H\0

bool_value (\bH\0/
\fstruct_value (\v2.google.protobuf.StructH\00

list_value (\v2.google.protobuf.ListValueH\0B
kind"3
	ListValue&
values (\v2.google.protobuf.Value*\x1B
	NullValue

NULL_VALUE\0B
com.google.protobufB\vStructProtoPZ/google.golang.org/protobuf/types/known/structpbø¢GPBªGoogle.Protobuf.WellKnownTypesbproto3`)),og=pm(ag,0),sg=pm(ag,1),cg=pm(ag,2),lg;{let e=lg||={};e[e.NULL_VALUE=0]=`NULL_VALUE`}var H=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.INVALID_ARGUMENT=1]=`INVALID_ARGUMENT`,e[e.TOKEN_MISSING=2]=`TOKEN_MISSING`,e[e.TOKEN_INVALID=3]=`TOKEN_INVALID`,e[e.TOKEN_EXPIRED=4]=`TOKEN_EXPIRED`,e[e.TOKEN_REVOKED=5]=`TOKEN_REVOKED`,e[e.NOT_ALLOWED=6]=`NOT_ALLOWED`,e[e.TRY_AGAIN=7]=`TRY_AGAIN`,e[e.INTERNAL=8]=`INTERNAL`,e[e.RATE_LIMITED=9]=`RATE_LIMITED`,e[e.TOO_MANY_STREAMS=10]=`TOO_MANY_STREAMS`,e[e.PLAYER_NOT_FOUND=11]=`PLAYER_NOT_FOUND`,e[e.REQUEST_ID_REUSED=12]=`REQUEST_ID_REUSED`,e[e.MESSAGE_TOO_LARGE=13]=`MESSAGE_TOO_LARGE`,e[e.EVENT_NOT_PARKED=14]=`EVENT_NOT_PARKED`,e[e.UPGRADE_UNFINISHED=19]=`UPGRADE_UNFINISHED`,e[e.UNKNOWN_CALL=20]=`UNKNOWN_CALL`,e[e.MATCH_NOT_FOUND=100]=`MATCH_NOT_FOUND`,e[e.NOT_YOUR_MATCH=101]=`NOT_YOUR_MATCH`,e[e.MATCH_OVER=102]=`MATCH_OVER`,e[e.NOT_YOUR_TURN=103]=`NOT_YOUR_TURN`,e[e.STALE_PROMPT=104]=`STALE_PROMPT`,e[e.ILLEGAL_LAND=105]=`ILLEGAL_LAND`,e[e.ILLEGAL_MOVE=106]=`ILLEGAL_MOVE`,e[e.ALREADY_MOVED=107]=`ALREADY_MOVED`,e[e.TOO_LATE=108]=`TOO_LATE`,e[e.HINT_UNAVAILABLE=109]=`HINT_UNAVAILABLE`,e[e.SEAT_OUT=110]=`SEAT_OUT`,e[e.MATCH_LIVE=111]=`MATCH_LIVE`,e[e.LOG_DAMAGED=112]=`LOG_DAMAGED`,e[e.PROMPT_NOT_FOUND=150]=`PROMPT_NOT_FOUND`,e[e.TOO_MANY_DISPUTES=151]=`TOO_MANY_DISPUTES`,e[e.CASE_NOT_FOUND=152]=`CASE_NOT_FOUND`,e[e.CASE_SETTLED=153]=`CASE_SETTLED`,e[e.PREVIEW_NOT_FOUND=154]=`PREVIEW_NOT_FOUND`,e[e.NO_RESULT=155]=`NO_RESULT`,e[e.SESSION_ENDED=200]=`SESSION_ENDED`,e[e.BANNED=201]=`BANNED`,e[e.WRONG_CREDENTIALS=202]=`WRONG_CREDENTIALS`,e[e.WRONG_PASSWORD=203]=`WRONG_PASSWORD`,e[e.TOO_MANY_ATTEMPTS=204]=`TOO_MANY_ATTEMPTS`,e[e.CODE_INVALID=205]=`CODE_INVALID`,e[e.NAME_INVALID=206]=`NAME_INVALID`,e[e.NAME_NOT_ALLOWED=207]=`NAME_NOT_ALLOWED`,e[e.PASSWORD_TOO_WEAK=208]=`PASSWORD_TOO_WEAK`,e[e.EMAIL_TAKEN=209]=`EMAIL_TAKEN`,e[e.NO_EMAIL=210]=`NO_EMAIL`,e[e.MAIL_NOT_SET_UP=211]=`MAIL_NOT_SET_UP`,e[e.UNKNOWN_PROVIDER=212]=`UNKNOWN_PROVIDER`,e[e.IDENTITY_INVALID=213]=`IDENTITY_INVALID`,e[e.IDENTITY_TAKEN=214]=`IDENTITY_TAKEN`,e[e.LAST_CREDENTIAL=215]=`LAST_CREDENTIAL`,e[e.PLAYER_BLOCKED=216]=`PLAYER_BLOCKED`,e[e.TOO_MANY_FRIENDS=217]=`TOO_MANY_FRIENDS`,e[e.TOO_MANY_BLOCKS=218]=`TOO_MANY_BLOCKS`,e[e.STAFF_NOT_FOUND=219]=`STAFF_NOT_FOUND`,e[e.LAST_ADMINISTRATOR=220]=`LAST_ADMINISTRATOR`,e[e.PLAYER_REPORT_NOT_FOUND=221]=`PLAYER_REPORT_NOT_FOUND`,e[e.PLAYER_REPORT_CLOSED=222]=`PLAYER_REPORT_CLOSED`,e[e.ALREADY_SEATED=300]=`ALREADY_SEATED`,e[e.MAINTENANCE=301]=`MAINTENANCE`,e[e.COOLING_DOWN=302]=`COOLING_DOWN`,e[e.ROOM_NOT_FOUND=303]=`ROOM_NOT_FOUND`,e[e.ROOM_FULL=304]=`ROOM_FULL`,e[e.ROOM_NOT_FULL=305]=`ROOM_NOT_FULL`,e[e.NOT_IN_ROOM=306]=`NOT_IN_ROOM`,e[e.NOT_HOST=307]=`NOT_HOST`,e[e.NOT_WELCOME=308]=`NOT_WELCOME`,e[e.SEAT_TAKEN=309]=`SEAT_TAKEN`,e[e.SEATING_CHANGED=310]=`SEATING_CHANGED`,e[e.NOT_A_FRIEND=311]=`NOT_A_FRIEND`,e[e.NO_REMATCH=312]=`NO_REMATCH`,e[e.INVITATION_DECLINED=313]=`INVITATION_DECLINED`,e[e.TOO_MANY_INVITATIONS=314]=`TOO_MANY_INVITATIONS`,e[e.CHOICE_NOT_OFFERED=315]=`CHOICE_NOT_OFFERED`,e[e.CHOICES_NOT_SEEN=316]=`CHOICES_NOT_SEEN`,e[e.BANK_TOO_SMALL=400]=`BANK_TOO_SMALL`,e[e.QUESTION_NOT_FOUND=401]=`QUESTION_NOT_FOUND`,e[e.QUESTION_NOT_ASKED=402]=`QUESTION_NOT_ASKED`,e[e.DUPLICATE_QUESTION=403]=`DUPLICATE_QUESTION`,e[e.QUESTION_CHANGED=404]=`QUESTION_CHANGED`,e[e.IMPORT_NOT_FOUND=405]=`IMPORT_NOT_FOUND`,e[e.NO_LIVES=500]=`NO_LIVES`,e[e.ITEM_NOT_FOUND=501]=`ITEM_NOT_FOUND`,e[e.PRICE_CHANGED=502]=`PRICE_CHANGED`,e[e.NOT_ENOUGH_COINS=503]=`NOT_ENOUGH_COINS`,e[e.ALREADY_OWNED=504]=`ALREADY_OWNED`,e[e.LIVES_FULL=505]=`LIVES_FULL`,e[e.STOCK_AT_LIMIT=506]=`STOCK_AT_LIMIT`,e[e.CASTLE_NOT_OWNED=507]=`CASTLE_NOT_OWNED`,e[e.CHEST_ALREADY_OPENED=508]=`CHEST_ALREADY_OPENED`,e}({}),ug=V(btoa(`
!quizkeep/api/game/v1/prompt.protoquizkeep.api.game.v1"P
\bQuestion
\vquestion_id (	
\bcategory (	\f
text (	
\x07options (	"
Prompt

id (.
kind (2 .quizkeep.api.game.v1.PromptKind\r
seats (
\fopened_at_ms (
\vdeadline_ms (\r
lands (

may_repair\x07 (\b)
hints\b (2.quizkeep.api.game.v1.Hint*
stake	 (2\x1B.quizkeep.api.game.v1.Stake0
\bquestion
 (\v2.quizkeep.api.game.v1.Question\f
card\v (
\btimer_ms\f (4
\vhint_offers\r (\v2.quizkeep.api.game.v1.HintOffer"D
	HintOffer\f
seat ()
hints (2.quizkeep.api.game.v1.Hint"ÿ
Move
	prompt_id (
land (H\03
repair (\v2!.quizkeep.api.game.v1.Move.RepairH\0
option (H\0
number (H\0*
hint (2.quizkeep.api.game.v1.HintH\03
resign\x07 (\v2!.quizkeep.api.game.v1.Move.ResignH\0\b
Repair\b
ResignB
kind*¸

PromptKind\x1B
PROMPT_KIND_UNSPECIFIED\0
PROMPT_KIND_CASTLE
PROMPT_KIND_PICK
PROMPT_KIND_MARK
PROMPT_KIND_WAR_TURN
PROMPT_KIND_CHOICE
PROMPT_KIND_NUMERIC*
Stake
STAKE_UNSPECIFIED\0

STAKE_DRAW
\vSTAKE_PICKS
\vSTAKE_MARKS

STAKE_DUEL
STAKE_TIE_BREAK
\fSTAKE_REPAIR
STAKE_FINAL_TIE\x07*E
Hint
HINT_UNSPECIFIED\0
HINT_FIFTY_FIFTY
\rHINT_AUDIENCEBI
com.quizkeep.api.game.v1B\vPromptProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`)),dg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.CASTLE=1]=`CASTLE`,e[e.PICK=2]=`PICK`,e[e.MARK=3]=`MARK`,e[e.WAR_TURN=4]=`WAR_TURN`,e[e.CHOICE=5]=`CHOICE`,e[e.NUMERIC=6]=`NUMERIC`,e}({}),fg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.DRAW=1]=`DRAW`,e[e.PICKS=2]=`PICKS`,e[e.MARKS=3]=`MARKS`,e[e.DUEL=4]=`DUEL`,e[e.TIE_BREAK=5]=`TIE_BREAK`,e[e.REPAIR=6]=`REPAIR`,e[e.FINAL_TIE=7]=`FINAL_TIE`,e}({}),pg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.FIFTY_FIFTY=1]=`FIFTY_FIFTY`,e[e.AUDIENCE=2]=`AUDIENCE`,e}({}),mg=V(btoa(`
quizkeep/api/game/v1/deck.protoquizkeep.api.game.v1"(
\x07Wording\f
text (	
\x07options (	"è
Card
\vquestion_id (	
\x07version (
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty:
\bwordings (\v2(.quizkeep.api.game.v1.Card.WordingsEntry
\fright_option (H\0
\fright_number\x07 (H\0
\fbank_options\b (
audience_percents	 (N
\rWordingsEntry\v
key (	,
value (\v2.quizkeep.api.game.v1.Wording:8B
key"_
Deck*
choice (\v2.quizkeep.api.game.v1.Card+
\x07numeric (\v2.quizkeep.api.game.v1.Card*i

Difficulty
DIFFICULTY_UNSPECIFIED\0
DIFFICULTY_EASY
DIFFICULTY_MEDIUM
DIFFICULTY_HARDBG
com.quizkeep.api.game.v1B	DeckProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`)),hg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.EASY=1]=`EASY`,e[e.MEDIUM=2]=`MEDIUM`,e[e.HARD=3]=`HARD`,e}({}),gg=V(btoa(`
 quizkeep/api/game/v1/setup.protoquizkeep.api.game.v1"o
\vRoomChoices
map_id (	(
pace (2.quizkeep.api.game.v1.Pace

war_rounds (

categories (	"q
Seat
	player_id (	1
	bot_level (2.quizkeep.api.game.v1.BotLevel
\blanguage (	
	castle_id (	"º
Land

id (4
names (\v2%.quizkeep.api.game.v1.Land.NamesEntry\f
path (	
\x07label_x (
\x07label_y (

neighbours (,

NamesEntry\v
key (	\r
value (	:8"'
\bCrossing\r
lands (\f
path (	"ù
\x07GameMap

id (	7
names (\v2(.quizkeep.api.game.v1.GameMap.NamesEntry\r
width (
height ()
lands (\v2.quizkeep.api.game.v1.Land1
	crossings (\v2.quizkeep.api.game.v1.Crossing,

NamesEntry\v
key (	\r
value (	:8"
Setup
\bmatch_id (	
\rrules_version ((
mode (2.quizkeep.api.game.v1.Mode,
origin (2.quizkeep.api.game.v1.Origin)
seats (\v2.quizkeep.api.game.v1.Seat0
\bsettings (\v2.quizkeep.api.game.v1.Settings*
map\x07 (\v2.quizkeep.api.game.v1.GameMap
	seed_hash\b (\f\f
seed	 (\f(
deck
 (\v2.quizkeep.api.game.v1.Deck2
\x07choices\v (\v2!.quizkeep.api.game.v1.RoomChoices*c
Mode
MODE_UNSPECIFIED\0

MODE_SHORT\r
	MODE_LONG
MODE_ONE_ON_ONE
\rMODE_CAMPAIGN*p
Origin
ORIGIN_UNSPECIFIED\0
\fORIGIN_QUEUE
\vORIGIN_ROOM
ORIGIN_PRACTICE
ORIGIN_CUSTOM_ROOM*:
Pace
PACE_UNSPECIFIED\0\r
	PACE_SLOW\r
	PACE_FAST*c
\bBotLevel
BOT_LEVEL_UNSPECIFIED\0
BOT_LEVEL_EASY
BOT_LEVEL_MEDIUM
BOT_LEVEL_HARDBH
com.quizkeep.api.game.v1B
SetupProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[mg,V(btoa(`
#quizkeep/api/game/v1/settings.protoquizkeep.api.game.v1"
\bSettings,
timers (\v2.quizkeep.api.game.v1.Timers
\rcastle_towers (
\fcastle_worth (8
\bstandard (\v2&.quizkeep.api.game.v1.StandardSettings8
short (\v2).quizkeep.api.game.v1.ThreePlayerSettings7
long (\v2).quizkeep.api.game.v1.ThreePlayerSettings:

one_on_one\x07 (\v2&.quizkeep.api.game.v1.OneOnOneSettings8
\bcampaign\b (\v2&.quizkeep.api.game.v1.CampaignSettings"¦
StandardSettings

land_price (

price_rise (
	price_cap (
\vtower_bonus (
\x07repairs (
fifty_fifty_hints (
audience_hints\x07 ("f
ThreePlayerSettings

best_picks (
\fsecond_picks (
	few_lands (

war_rounds ("k
OneOnOneSettings
expansion_rounds (
\fwinner_picks (
\vloser_picks (

war_rounds ("
CampaignSettings
conquest_rounds (
conquest_needs_lands (

war_rounds (
marked_land_worth (
free_land_worth (
taken_land_worth (
\rdefence_bonus\x07 (
tie_first_points\b (
tie_second_points	 ( 
both_wrong_is_no_defence
 (\b"
Timers
	choice_ms (

numeric_ms (
\x07pick_ms (
\vwar_turn_ms (
	result_ms (
\bstart_ms (

absence_ms\x07 (
outage_window_ms\b (
outage_grace_ms	 (

abandon_ms
 (

lag_cap_ms\v (
connection_outages\f (BK
com.quizkeep.api.game.v1B\rSettingsProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`))]),_g=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SHORT=1]=`SHORT`,e[e.LONG=2]=`LONG`,e[e.ONE_ON_ONE=3]=`ONE_ON_ONE`,e[e.CAMPAIGN=4]=`CAMPAIGN`,e}({}),vg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.QUEUE=1]=`QUEUE`,e[e.ROOM=2]=`ROOM`,e[e.PRACTICE=3]=`PRACTICE`,e[e.CUSTOM_ROOM=4]=`CUSTOM_ROOM`,e}({}),yg=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.SLOW=1]=`SLOW`,e[e.FAST=2]=`FAST`,e}({}),bg=V(btoa(`
google/api/annotations.proto
google.api:K
http.google.protobuf.MethodOptions°Ê¼" (\v2.google.api.HttpRuleRhttpBn
com.google.apiBAnnotationsProtoPZAgoogle.golang.org/genproto/googleapis/api/annotations;annotations¢GAPIbproto3`),[V(btoa(`
google/api/http.proto
google.api"T
Http#
rules (\v2.google.api.HttpRule'
fully_decode_reserved_expansion (\b"
\bHttpRule
\bselector (	\r
get (	H\0\r
put (	H\0
post (	H\0
delete (	H\0
patch (	H\0/
custom\b (\v2.google.api.CustomHttpPatternH\0\f
body\x07 (	
\rresponse_body\f (	1
additional_bindings\v (\v2.google.api.HttpRuleB	
\x07pattern"/
CustomHttpPattern\f
kind (	\f
path (	Bg
com.google.apiB	HttpProtoPZAgoogle.golang.org/genproto/googleapis/api/annotations;annotations¢GAPIbproto3`)),mm]),U=V(btoa(`
#quizkeep/api/common/v1/access.protoquizkeep.api.common.v1*
Role
ROLE_UNSPECIFIED\0
\vROLE_ANYONE
\vROLE_PLAYER
\fROLE_SUPPORT
\vROLE_EDITOR
\rROLE_OPERATOR
ROLE_ADMINISTRATOR
\fROLE_SERVICE\x07:T
allow.google.protobuf.MethodOptions¸ (2.quizkeep.api.common.v1.RoleRallow:4
cost.google.protobuf.MethodOptionsÂ (Rcost:8
socket.google.protobuf.MethodOptionsÌ (	RsocketBO
com.quizkeep.api.common.v1B\vAccessProtoPªQuizkeep.Api.Common.V1º\bQKCommonbproto3`),[mm]),W=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.ANYONE=1]=`ANYONE`,e[e.PLAYER=2]=`PLAYER`,e[e.SUPPORT=3]=`SUPPORT`,e[e.EDITOR=4]=`EDITOR`,e[e.OPERATOR=5]=`OPERATOR`,e[e.ADMINISTRATOR=6]=`ADMINISTRATOR`,e[e.SERVICE=7]=`SERVICE`,e}({}),xg=function(e,t,...n){if(n.length==0)return e.extensions[t];let r=n.pop();return n.reduce((e,t)=>e.nestedMessages[t],e.messages[t]).nestedExtensions[r]}(U,0);function Sg(e,t,n){e_(t,e);let r=Tg(e.$unknown,t),[i,a,o]=Eg(t),s=uh(n);for(let e of r)_h(i,new ol(e.data),a,e.wireType,s);return o()}function Cg(e,t,n){e_(t,e);let r=(e.$unknown??[]).filter(e=>e.no!==t.number),[i,a]=Eg(t,n),o=new Ec;(function(e,t,n,r){ip(r)(e,t,n[lc])})(o,{writeUnknownFields:!0},i,a);let s=new ol(o.finish());for(;s.pos<s.len;){let[e,t]=s.tag(),n=s.skip(t,e);r.push({no:e,wireType:t,data:n})}e.$unknown=r}function wg(e,t){let n=e.proto.options;if(!n){let[,,e]=Eg(t);return e()}return Sg(n,t)}function Tg(e,t){if(e===void 0)return[];if(t.fieldKind===`enum`||t.fieldKind===`scalar`){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(e=>e.no===t.number)}function Eg(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:`field`,parent:e.extendee,localName:n}),i=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),a=z(i,t===void 0?void 0:{[n]:t});return[wp(i,a),r,()=>{let t=a[n];if(t===void 0){let t=e.message;return wd(t)?oc(t.fields[0].scalar,t.fields[0].longAsString):z(t)}return t}]}function e_(e,t){if(e.extendee.typeName!=t.$typeName)throw Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var t_=Date.parse(`0001-01-01T00:00:00Z`),n_=Date.parse(`9999-12-31T23:59:59Z`),r_=3,i_=2,a_={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function o_(e,t,n){let r=function(e,t,n){return c_(e)(n?Object.assign(Object.assign({},a_),n):a_,t)}(e,t,n);return JSON.stringify(r,null,n?.prettySpaces??0)}var s_=new WeakMap;function c_(e){let t=s_.get(e);return t===void 0&&(t=l_(e)),t}function l_(e){let t=e.typeName,n=d_(e);if(n!==void 0){let r=e.fields[0],i=(e,i)=>{if(i.$typeName!==t&&r!==void 0)throw new R(r,`cannot use ${r} with message ${i.$typeName}`,`ForeignFieldError`);return n(e,i)};return s_.set(e,i),i}let r=e.fields.concat().sort((e,t)=>e.number-t.number),i=r[0],a=[],o=(n,r)=>{if(r.$typeName!==t&&i!==void 0)throw new R(i,`cannot use ${i} with message ${r.$typeName}`,`ForeignFieldError`);let o={};for(let e=0;e<a.length;e++)a[e](n,r,o);return n.registry&&T_(o,n,n.registry,r,e),o};s_.set(e,o);for(let e of r){let t=f_(e);a.push(e.jsonName===`__proto__`||e.name===`__proto__`?u_(t):t)}return o}function u_(e){return(t,n,r)=>{let i=Object.create(null);e(t,n,i);for(let e of Object.keys(i))hc(r,e,i[e])}}function d_(e){if(e.typeName.startsWith(`google.protobuf.`))switch(e.typeName){case`google.protobuf.Any`:return(e,t)=>E_(t,e);case`google.protobuf.Timestamp`:return(e,t)=>a1(t);case`google.protobuf.Duration`:return(e,t)=>e1(t);case`google.protobuf.FieldMask`:return(e,t)=>t1(t);case`google.protobuf.Struct`:return(e,t)=>n1(t);case`google.protobuf.Value`:return(e,t)=>r1(t);case`google.protobuf.ListValue`:return(e,t)=>i1(t);default:if(wd(e)){let t=e.fields[0],n=t.localName,r=oc(t.scalar,!1),i=C_(t);return(e,t)=>{let a=t[n];return i(e,a===void 0?r:a)}}}}function f_(e){switch(e.fieldKind){case`scalar`:case`enum`:case`message`:return p_(e);case`list`:case`map`:{let t=e.fieldKind==`list`?__(e):y_(e),n=e.name,r=e.jsonName,i=e.localName;return(e,a,o)=>{let s=t(e,a[i]);s!==void 0&&(o[e.useProtoFieldName?n:r]=s)}}}}function p_(e){let t=h_(e),n=e.name,r=e.jsonName,i=e.localName;if(e.oneof){let a=e.oneof.localName;return(e,o,s)=>{let c=o[a];c.case===i&&(s[e.useProtoFieldName?n:r]=t(e,c.value))}}if(e.presence!=i_){let a=e.presence==r_?`cannot encode ${e} to JSON: required field not set`:void 0;return(e,o,s)=>{let c=o[i];if(c!==void 0&&Object.prototype.hasOwnProperty.call(o,i))s[e.useProtoFieldName?n:r]=t(e,c);else if(a!==void 0)throw Error(a)}}if(e.fieldKind==`enum`){let a=e.enum.values[0].number;return(e,o,s)=>{let c=o[i];(c!==a||e.alwaysEmitImplicit)&&(s[e.useProtoFieldName?n:r]=t(e,c))}}switch(e.scalar){case I.BOOL:return(e,a,o)=>{let s=a[i];(s!==!1||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case I.STRING:return(e,a,o)=>{let s=a[i];(s!==``||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case I.BYTES:return(e,a,o)=>{let s=a[i];(!(s instanceof Uint8Array)||s.byteLength>0||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};case I.DOUBLE:case I.FLOAT:return(e,a,o)=>{let s=a[i];(!Object.is(s,0)||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))};default:return(e,a,o)=>{let s=a[i];(s!=0||e.alwaysEmitImplicit)&&(o[e.useProtoFieldName?n:r]=t(e,s))}}}function m_(e){switch(e.fieldKind){case`scalar`:case`enum`:case`message`:return h_(e);case`list`:return __(e);case`map`:return y_(e)}}function h_(e){switch(e.fieldKind){case`scalar`:return C_(e);case`enum`:return x_(e);case`message`:return g_(e)}}function g_(e){let{toMessage:t}=yf(e),n=c_(e.message);return(e,r)=>n(e,t(r))}function __(e){let t=v_(e);return(e,n)=>{let r=n;if(r.length==0&&!e.alwaysEmitImplicit)return;let i=[];for(let n=0;n<r.length;n++)i.push(t(e,r[n]));return i}}function v_(e){switch(e.listKind){case`scalar`:return C_(e);case`enum`:return x_(e);case`message`:return g_(e)}}function y_(e){let t=b_(e);return(e,n)=>{let r=n,i=Object.keys(r);if(i.length==0&&!e.alwaysEmitImplicit)return;let a={};for(let n=0;n<i.length;n++){let o=i[n];hc(a,o,t(e,r[o]))}return a}}function b_(e){switch(e.mapKind){case`scalar`:return C_(e);case`enum`:return x_(e);case`message`:return g_(e)}}function x_(e){let t=e.enum;return t.typeName==`google.protobuf.NullValue`?(e,n)=>{if(typeof n!=`number`)throw S_(t,n);return null}:(e,n)=>{if(typeof n!=`number`)throw S_(t,n);return e.enumAsInteger?n:t.value[n]?.jsonName??n}}function S_(e,t){return Error(`cannot encode ${e} to JSON: expected number, got ${B(t)}`)}function C_(e){switch(e.scalar){case I.INT32:case I.SFIXED32:case I.SINT32:case I.FIXED32:case I.UINT32:return(t,n)=>{if(typeof n!=`number`)throw w_(e,n);return n};case I.FLOAT:case I.DOUBLE:return(t,n)=>{if(typeof n!=`number`)throw w_(e,n);return Number.isNaN(n)?`NaN`:n===1/0?`Infinity`:n===-1/0?`-Infinity`:n};case I.STRING:return(t,n)=>{if(typeof n!=`string`)throw w_(e,n);return n};case I.BOOL:return(t,n)=>{if(typeof n!=`boolean`)throw w_(e,n);return n};case I.UINT64:case I.FIXED64:case I.INT64:case I.SFIXED64:case I.SINT64:return(t,n)=>{if(typeof n==`bigint`||typeof n==`string`||typeof n==`number`&&Number.isInteger(n))return n.toString();throw w_(e,n)};case I.BYTES:return(t,n)=>{if(n instanceof Uint8Array)return dd(n);throw w_(e,n)}}}function w_(e,t){return Error(`cannot encode ${e} to JSON: ${mp(e,t)?.message}`)}function T_(e,t,n,r,i){let a=r.$unknown;if(a===void 0)return;let o=new Set;for(let s=0;s<a.length;s++){let{no:c}=a[s];if(!o.has(c)){o.add(c);let a=n.getExtensionFor(i,c);if(!a)continue;let[s,l]=Eg(a,Sg(r,a)),u=s[lc],d=m_(l)(t,u[l.localName]);d!==void 0&&(e[a.jsonName]=d)}}}function E_(e,t){if(e.typeUrl===``)return{};let{registry:n}=t,r,i;if(n&&(r=rg(e,n))&&(i=n.getMessage(r.$typeName)),!i||!r)throw Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let a=Td(i)?{value:c_(i)(t,r)}:c_(i)(t,r);return a[`@type`]=e.typeUrl,a}function e1(e){let t=Number(e.seconds),n=e.nanos;if(t>315576e6||t<-315576e6)throw Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let e=Math.abs(n).toString();e=`0`.repeat(9-e.length)+e,e.substring(3)===`000000`?e=e.substring(0,3):e.substring(6)===`000`&&(e=e.substring(0,6)),r+=`.`+e,n<0&&t==0&&(r=`-`+r)}return r+`s`}function t1(e){return e.paths.map(t=>{if(vs(_s(t))!==t)throw Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return _s(t)}).join(`,`)}function n1(e){let t={},n=Object.keys(e.fields);for(let r=0;r<n.length;r++){let i=n[r];hc(t,i,r1(e.fields[i]))}return t}function r1(e){switch(e.kind.case){case`nullValue`:return null;case`numberValue`:if(!Number.isFinite(e.kind.value))throw Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case`boolValue`:case`stringValue`:return e.kind.value;case`structValue`:return n1(e.kind.value);case`listValue`:return i1(e.kind.value);default:throw Error(`${e.$typeName} must have a value`)}}function i1(e){return e.values.map(r1)}function a1(e){let t=Number(e.seconds)*1e3;if(t<t_||t>n_)throw Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 999999999`);let n=`Z`;if(e.nanos>0){let t=(e.nanos+1e9).toString().substring(1);n=t.substring(3)===`000000`?`.`+t.substring(0,3)+`Z`:t.substring(6)===`000`?`.`+t.substring(0,6)+`Z`:`.`+t+`Z`}return new Date(t).toISOString().replace(`.000Z`,n)}var o1=2;function s1(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function c1(e,t,n){return function(e,t,n){let r=z(e);return function(e,t,n,r){try{u1(e)(t,n,s1(r))}catch(e){throw vd(e)?Error(`cannot decode ${e.field()} from JSON: ${e.message}`,{cause:e}):e}}(e,r,t,n),r}(e,n0(t,e.typeName),n)}var l1=new WeakMap;function u1(e){let t=l1.get(e);return t===void 0&&(t=d1(e)),t}function d1(e){let t=String(e),n=f1(e);if(n!==void 0){let r=(e,r,i)=>{if(++i.depth>i.recursionLimit)throw Error(`cannot decode ${t} from JSON: maximum recursion depth of ${i.recursionLimit} reached`);n(e,r,i),i.depth--};return l1.set(e,r),r}let r=e.typeName,i=new Map,a=(e,n,a)=>{if(++a.depth>a.recursionLimit)throw Error(`cannot decode ${t} from JSON: maximum recursion depth of ${a.recursionLimit} reached`);if(n==null||Array.isArray(n)||typeof n!=`object`)throw Error(`cannot decode ${t} from JSON: ${B(n)}`);let o=new Map,s=new Set,c=Object.keys(n);for(let l=0;l<c.length;l++){let u=c[l],d=n[u],f=i.get(u);if(f!==void 0){let t=f.field;if(s.has(t))throw new R(t,`set multiple times`);if(s.add(t),f.oneofScalarNullSkip&&d===null)continue;if(f.oneof){let e=o.get(f.oneof);if(e!==void 0)throw new R(f.oneof,`oneof set multiple times by ${e.name} and ${t.name}`);o.set(f.oneof,t)}f.read(e,d,a)}else{let n=u.startsWith(`[`)&&u.endsWith(`]`)?a.registry?.getExtension(u.substring(1,u.length-1)):void 0;if(n?.extendee.typeName==r){let[t,r,i]=Eg(n);p1(r)(t[lc],d,a),Cg(e,n,i())}if(n===void 0&&!a.ignoreUnknownFields)throw Error(`cannot decode ${t} from JSON: key "${u}" is unknown`)}}a.depth--};l1.set(e,a);for(let t of e.fields){let e={read:p1(t),field:t,oneof:t.oneof,oneofScalarNullSkip:t.oneof!==void 0&&t.fieldKind==`scalar`};i.set(t.name,e).set(t.jsonName,e)}return a}function f1(e){if(e.typeName.startsWith(`google.protobuf.`))switch(e.typeName){case`google.protobuf.Any`:return(e,t,n)=>i0(e,t,n);case`google.protobuf.Timestamp`:return(e,t)=>a0(e,t);case`google.protobuf.Duration`:return(e,t)=>o0(e,t);case`google.protobuf.FieldMask`:return(e,t)=>s0(e,t);case`google.protobuf.Struct`:return(e,t,n)=>c0(e,t,n);case`google.protobuf.Value`:return(e,t,n)=>l0(e,t,n);case`google.protobuf.ListValue`:return(e,t,n)=>u0(e,t,n);default:if(wd(e)){let t=e.fields[0],n=t.localName,r=t.scalar,i=t.longAsString,a=w1(t);return(e,t)=>{t===null?e[n]=oc(r,i):e[n]=a(t)}}}}function p1(e){switch(e.fieldKind){case`scalar`:return m1(e);case`enum`:return g1(e);case`message`:return _1(e);case`list`:return v1(e);case`map`:return b1(e)}}function m1(e){let t=w1(e),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(e,i)=>{e[r]={case:n,value:t(i)}}}let r=h1(e);return(e,i)=>{i===null?r(e):e[n]=t(i)}}function h1(e){let t=e.localName;if(e.presence!=o1)return e=>{delete e[t]};if(e.fieldKind==`enum`){let n=e.enum.values[0].number;return e=>{e[t]=n}}let n=e.scalar,r=e.longAsString;return e=>{e[t]=oc(n,r)}}function g1(e){let t=S1(e.enum),n=C1(e.enum),r=e.localName,i=e.enum.typeName!=`google.protobuf.NullValue`;if(e.oneof){let a=e.oneof.localName;return(o,s,c)=>{if(s===null&&i){o[a].case===r&&(o[a]={case:void 0});return}let l=t(s,c.ignoreUnknownFields);if(l===x1)return;let u=n(l);if(u!==!0)throw new R(e,yp(e,l,u));o[a]={case:r,value:l}}}let a=h1(e);return(o,s,c)=>{if(s===null&&i){a(o);return}let l=t(s,c.ignoreUnknownFields);if(l===x1)return;let u=n(l);if(u!==!0)throw new R(e,yp(e,l,u));o[r]=l}}function _1(e){let t=e.localName,{toMessage:n,toLocal:r}=yf(e),i=u1(e.message),a=e.message.typeName!=`google.protobuf.Value`;if(e.oneof){let o=e.oneof.localName;return(e,s,c)=>{let l=e[o];if(s===null&&a){l.case===t&&(e[o]={case:void 0});return}let u=n(l.case===t?l.value:void 0);i(u,s,c),e[o]={case:t,value:r(u)}}}return(e,o,s)=>{if(o===null&&a){delete e[t];return}let c=n(e[t]);i(c,o,s),e[t]=r(c)}}function v1(e){let t=e.localName,n=y1(e);return(r,i,a)=>{if(i===null)return;if(!Array.isArray(i))throw new R(e,`expected Array, got `+B(i));let o=r[t];for(let e=0;e<i.length;e++){let t=n(i[e],a,o.length);t!==x1&&o.push(t)}}}function y1(e){switch(e.listKind){case`scalar`:{let t=T1(e),n=vp(e.scalar),r=E1(e);return(i,a,o)=>{if(i===null)throw new R(e,`list item must not be null`);let s=t(i),c=n(s);if(c!==!0)throw new R(e,`list item #${o+1}: ${yp(e,s,c)}`);return r(s)}}case`enum`:{let t=S1(e.enum),n=C1(e.enum),r=e.enum.typeName!=`google.protobuf.NullValue`;return(i,a,o)=>{if(i===null&&r)throw new R(e,`list item must not be null`);let s=t(i,a.ignoreUnknownFields);if(s===x1)return s;let c=n(s);if(c!==!0)throw new R(e,`list item #${o+1}: ${yp(e,s,c)}`);return s}}case`message`:{let{toMessage:t,toLocal:n}=yf(e),r=u1(e.message),i=e.message.typeName!=`google.protobuf.Value`;return(a,o)=>{if(a===null&&i)throw new R(e,`list item must not be null`);let s=t(void 0);return r(s,a,o),n(s)}}}}function b1(e){let t=e.localName,n=e.mapKey,r=e0(n),i=vp(n),a,o,s=e=>e,c=!0;switch(e.mapKind){case`scalar`:a=T1(e),o=vp(e.scalar),s=E1(e);break;case`enum`:{let t=S1(e.enum);a=(e,n)=>t(e,n.ignoreUnknownFields),o=C1(e.enum),c=e.enum.typeName!=`google.protobuf.NullValue`;break}case`message`:{let{toMessage:t,toLocal:n}=yf(e),r=u1(e.message);c=e.message.typeName!=`google.protobuf.Value`,a=(e,i)=>{let a=t(void 0);return r(a,e,i),n(a)}}}return(l,u,d)=>{if(u===null)return;if(typeof u!=`object`||Array.isArray(u))throw new R(e,`expected object, got `+B(u));let f=l[t],p=new Set,m=Object.keys(u);for(let t=0;t<m.length;t++){let l=m[t],h=u[l],g=r(l);if(p.has(g))throw new R(e,`duplicate map key "${l}"`);if(p.add(g),h===null&&c)throw new R(e,`map value must not be null`);let _=a(h,d);if(_===x1)continue;let v=i(g);if(v!==!0)throw new R(e,`invalid map key: ${yp({scalar:n},g,v)}`);if(o!==void 0){let t=o(_);if(t!==!0)throw new R(e,`map entry ${B(g)}: ${yp(e,_,t)}`)}hc(f,g,s(_))}}}var x1=Symbol();function S1(e){let t=e.values[0].number,n=new Map;for(let t of e.values)n.set(t.jsonName,t.number);for(let t of e.values)n.set(t.name,t.number);return(r,i)=>{if(r===null)return t;switch(typeof r){case`number`:if(Number.isInteger(r))return r;break;case`string`:{let e=n.get(r);if(e!==void 0)return e;if(i)return x1}}throw Error(`cannot decode ${e} from JSON: ${B(r)}`)}}function C1(e){if(e.open)return vp(I.INT32);let t=e.values;return e=>t.some(t=>t.number===e)}function w1(e){let t=T1(e),n=vp(e.scalar),r=E1(e);return i=>{let a=t(i),o=n(a);if(o!==!0)throw new R(e,yp(e,a,o));return r(a)}}function T1(e){switch(e.scalar){case I.DOUBLE:case I.FLOAT:return t=>{if(t===`NaN`)return NaN;if(t===`Infinity`)return 1/0;if(t===`-Infinity`)return-1/0;if(typeof t==`number`){if(Number.isNaN(t))throw new R(e,`unexpected NaN number`);if(!Number.isFinite(t))throw new R(e,`unexpected infinite number`);return t}if(typeof t==`string`){if(t===``||t.trim().length!==t.length)return t;let e=Number(t);return Number.isFinite(e)?e:t}return t};case I.INT32:case I.FIXED32:case I.SFIXED32:case I.SINT32:case I.UINT32:return t0;case I.BYTES:return t=>{if(typeof t==`string`){if(t===``)return new Uint8Array;try{return sd(t)}catch(t){throw new R(e,t instanceof Error?t.message:String(t))}}return t};default:return e=>e}}function E1(e){let t=e.fieldKind!==`map`&&e.longAsString;switch(e.scalar){case I.INT64:case I.SFIXED64:case I.SINT64:return t?e=>String(e):e=>typeof e==`string`||typeof e==`number`?F.parse(e):e;case I.FIXED64:case I.UINT64:return t?e=>String(e):e=>typeof e==`string`||typeof e==`number`?F.uParse(e):e;default:return e=>e}}function e0(e){switch(e){case I.BOOL:return e=>{switch(e){case`true`:return!0;case`false`:return!1}return e};case I.INT32:case I.FIXED32:case I.UINT32:case I.SFIXED32:case I.SINT32:return t0;case I.INT64:case I.SINT64:case I.SFIXED64:case I.UINT64:case I.FIXED64:return e=>/^-?0+$/.test(e)?`0`:e.replace(/^(-?)0+(?=\d)/,`$1`);default:return e=>e}}function t0(e){if(typeof e==`string`){if(e===``||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function n0(e,t){let n;try{n=JSON.parse(e)}catch(e){let n=e instanceof Error?e.message:String(e);throw Error(`cannot decode message ${t} from JSON: ${n}`,{cause:e})}return r0(e,t),n}function r0(e,t){let n=[],r=!1,i=0;for(;i<e.length;)switch(e[i]){case`{`:n.push(new Set),r=!0,i++;break;case`[`:n.push(null),r=!1,i++;break;case`}`:case`]`:n.pop(),r=!1,i++;break;case`,`:r=n[n.length-1]!=null,i++;break;case`:`:r=!1,i++;break;case`"`:{let a=i++,o=!1;for(;i<e.length;)if(e[i]==`\\`)o=!0,i+=2;else{if(e[i]==`"`)break;i++}let s=i++,c=n[n.length-1];if(r&&c){let n=o?JSON.parse(e.substring(a,s+1)):e.substring(a+1,s);if(c.has(n))throw Error(`cannot decode message ${t} from JSON: duplicate object key "${n}"`);c.add(n)}r=!1;break}default:i++}}function i0(e,t,n){if(t===null||Array.isArray(t)||typeof t!=`object`)throw Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${B(t)}`);if(Object.keys(t).length==0)return;let r=t[`@type`];if(typeof r!=`string`||r==``)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let i=r.includes(`/`)?r.substring(r.lastIndexOf(`/`)+1):r;if(!i.length)throw Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=n.registry?.getMessage(i);if(!a)throw Error(`cannot decode message ${e.$typeName} from JSON: ${r} is not in the type registry`);let o=z(a);if(Td(a)&&Object.prototype.hasOwnProperty.call(t,`value`))u1(a)(o,t.value,n);else{let e={};for(let n of Object.keys(t))n!==`@type`&&hc(e,n,t[n]);u1(a)(o,e,n)}{let t=a,n=o,r=e;r||=z(ng),r.value=ep(t,n),r.typeUrl=function(e){return`type.googleapis.com/${e}`}(n.$typeName)}}function a0(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${B(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+`-`+n[2]+`-`+n[3]+`T`+n[4]+`:`+n[5]+`:`+n[6]+(n[8]?n[8]:`Z`));if(Number.isNaN(r))throw Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<t_||r>n_)throw Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=F.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt(`1`+n[7]+`0`.repeat(9-n[7].length))-1e9)}function o0(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${B(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw Error(`cannot decode message ${e.$typeName} from JSON: ${B(t)}`);let r=Number(n[1]);if(r>315576e6||r<-315576e6)throw Error(`cannot decode message ${e.$typeName} from JSON: ${B(t)}`);if(e.seconds=F.parse(r),typeof n[2]!=`string`)return;let i=n[2]+`0`.repeat(9-n[2].length);e.nanos=parseInt(i),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function s0(e,t){if(typeof t!=`string`)throw Error(`cannot decode message ${e.$typeName} from JSON: ${B(t)}`);t!==``&&(e.paths=t.split(`,`).map(t=>{if(t.includes(`_`))throw Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return vs(t)}))}function c0(e,t,n){if(typeof t!=`object`||!t||Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${B(t)}`);let r=Object.keys(t);for(let i=0;i<r.length;i++){let a=r[i],o=z(sg);l0(o,t[a],n),hc(e.fields,a,o)}}function l0(e,t,n){if(++n.depth>n.recursionLimit)throw Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case`number`:e.kind={case:`numberValue`,value:t};break;case`string`:e.kind={case:`stringValue`,value:t};break;case`boolean`:e.kind={case:`boolValue`,value:t};break;case`object`:if(t===null)e.kind={case:`nullValue`,value:lg.NULL_VALUE};else if(Array.isArray(t)){let r=z(cg);u0(r,t,n),e.kind={case:`listValue`,value:r}}else{let r=z(og);c0(r,t,n),e.kind={case:`structValue`,value:r}}break;default:throw Error(`cannot decode message ${e.$typeName} from JSON ${B(t)}`)}return n.depth--,e}function u0(e,t,n){if(!Array.isArray(t))throw Error(`cannot decode message ${e.$typeName} from JSON ${B(t)}`);for(let r=0;r<t.length;r++){let i=z(sg);l0(i,t[r],n),e.values.push(i)}}var G;{let e=G||={};e[e.Canceled=1]=`Canceled`,e[e.Unknown=2]=`Unknown`,e[e.InvalidArgument=3]=`InvalidArgument`,e[e.DeadlineExceeded=4]=`DeadlineExceeded`,e[e.NotFound=5]=`NotFound`,e[e.AlreadyExists=6]=`AlreadyExists`,e[e.PermissionDenied=7]=`PermissionDenied`,e[e.ResourceExhausted=8]=`ResourceExhausted`,e[e.FailedPrecondition=9]=`FailedPrecondition`,e[e.Aborted=10]=`Aborted`,e[e.OutOfRange=11]=`OutOfRange`,e[e.Unimplemented=12]=`Unimplemented`,e[e.Internal=13]=`Internal`,e[e.Unavailable=14]=`Unavailable`,e[e.DataLoss=15]=`DataLoss`,e[e.Unauthenticated=16]=`Unauthenticated`}function d0(e){let t=G[e];return typeof t==`string`?t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,e=>`_`+e.toLowerCase()):e.toString()}var K=class e extends Error{constructor(e,t=G.Unknown,n,r,i){super(f0(e,t)),this.name=`ConnectError`,this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=e,this.code=t,this.metadata=new Headers(n??{}),this.details=r??[],this.cause=i}static from(t,n=G.Unknown){return t instanceof e?t:t instanceof Error?t.name==`AbortError`||t.name==`TimeoutError`?new e(t.message,G.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype||t.name===`ConnectError`&&`code`in t&&typeof t.code==`number`&&`metadata`in t&&`details`in t&&Array.isArray(t.details)&&`rawMessage`in t&&typeof t.rawMessage==`string`&&`cause`in t:!1}findDetails(e){let t=e.kind===`message`?{getMessage:t=>t===e.typeName?e:void 0}:e,n=[];for(let e of this.details){if(`desc`in e){t.getMessage(e.desc.typeName)&&n.push(z(e.desc,e.value));continue}let r=t.getMessage(e.type);if(r)try{n.push(dh(r,e.value))}catch{}}return n}};function f0(e,t){return e.length?`[${d0(t)}] ${e}`:`[${d0(t)}]`}function p0(e,t,n){try{let r=sd(e);return t?dh(t,r,n):r}catch(e){throw K.from(e,G.DataLoss)}}function m0(e,t){let n={};for(let r of e.methods){let e=t(r);e!=null&&(n[r.localName]=e)}return n}function h0(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new K(r,G.ResourceExhausted)}}var g0=class{constructor(e){this.readMaxBytes=e,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((e,t)=>e+t.byteLength,0)}decode(e){this.buf.push(e);let t=[];for(;;){let e=this.pop();if(!e)break;t.push(e)}return t}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let e=this.env;return this.env=void 0,e}}head(){if(!this.cons(this.header))return;let e=this.headerView.getUint8(0),t=this.headerView.getUint32(1);return h0(this.readMaxBytes,t,!0),{flags:e,data:new Uint8Array(t)}}cons(e){let t=e.byteLength;if(this.byteLength<t)return!1;let n=0;for(;n<t;){let r=this.buf.shift();r.byteLength>t-n?(e.set(r.subarray(0,t-n),n),this.buf.unshift(r.subarray(t-n)),n+=t-n):(e.set(r,n),n+=r.byteLength)}return!0}};function _0(e){let t,n=new g0(0xffffffff);return new ReadableStream({start(){t=e.getReader()},async pull(e){let r=!1;for(;!r;){let i=await t.read();if(i.done)n.byteLength>0&&e.error(new K(`protocol error: incomplete envelope`,G.Internal)),e.close();else for(let t of n.decode(i.value))e.enqueue(t),r=!0}}})}function v0(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var y0=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},b0=function(e){return this instanceof b0?(this.v=e,this):new b0(e)},x0=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof b0?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},S0=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:b0(e[r](t)),done:!1}:i?i(t):t}:i}},C0=function(e){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values==`function`?__values(e):e[Symbol.iterator](),n={},r(`next`),r(`throw`),r(`return`),n[Symbol.asyncIterator]=function(){return this},n);function r(t){n[t]=e[t]&&function(n){return new Promise(function(r,i){n=e[t](n),function(e,t,n,r){Promise.resolve(r).then(function(t){e({value:t,done:n})},t)}(r,i,n.done,n.value)})}}},w0=function(e){return this instanceof w0?(this.v=e,this):new w0(e)},T0=function(e){var t={},n;return r(`next`),r(`throw`,function(e){throw e}),r(`return`),t[Symbol.iterator]=function(){return this},t;function r(r,i){t[r]=e[r]?function(t){return(n=!n)?{value:w0(e[r](t)),done:!1}:i?i(t):t}:i}},E0=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof w0?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}};function ev(e,t){return m0(e,e=>{switch(e.methodKind){case`unary`:return tv(t,e);case`server_streaming`:return nv(t,e);case`client_streaming`:return rv(t,e);case`bidi_streaming`:return iv(t,e);default:return null}})}function tv(e,t){return async(n,r)=>{var i,a;let o=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(i=r?.onHeader)==null||i.call(r,o.header),(a=r?.onTrailer)==null||a.call(r,o.trailer),o.message}}function nv(e,t){return(n,r)=>av(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,function(e){return x0(this,arguments,function*(){yield b0(yield*S0(y0(e)))})}([n]),r?.contextValues),r)}function rv(e,t){return async(n,r)=>{var i,a,o,s,c,l;let u=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(c=r?.onHeader)==null||c.call(r,u.header);let d,f=0;try{for(var p=!0,m=C0(u.message),h;h=await m.next(),!(i=h.done);p=!0)s=h.value,p=!1,d=s,f++}catch(e){a={error:e}}finally{try{!p&&!i&&(o=m.return)&&await o.call(m)}finally{if(a)throw a.error}}if(!d)throw new K(`protocol error: missing response message`,G.Unimplemented);if(f>1)throw new K(`protocol error: received extra messages for client streaming method`,G.Unimplemented);return(l=r?.onTrailer)==null||l.call(r,u.trailer),d}}function iv(e,t){return(n,r)=>av(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function av(e,t){return(function(){return E0(this,arguments,function*(){var n,r;let i=yield w0(e);(n=t?.onHeader)==null||n.call(t,i.header),yield w0(yield*T0(C0(i.message))),(r=t?.onTrailer)==null||r.call(t,i.trailer)})})()}function ov(...e){let t=new AbortController,n=e.filter(e=>e!==void 0).concat(t.signal);for(let e of n){if(e.aborted){r.apply(e);break}e.addEventListener(`abort`,r)}function r(){t.signal.aborted||t.abort(sv(this));for(let e of n)e.removeEventListener(`abort`,r)}return t}function sv(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=Error(`This operation was aborted`);return t.name=`AbortError`,t}function cv(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function lv(e){let t=new Headers,n=new TextDecoder().decode(e).split(`\r
`);for(let e of n){if(e===``)continue;let n=e.indexOf(`:`);if(n>0){let r=e.substring(0,n).trim(),i=e.substring(n+1).trim();t.append(r,i)}}return t}var uv=`Content-Type`,dv=`Grpc-Timeout`,fv=`Grpc-Status`,pv=`Grpc-Status-Details-Bin`,mv=`User-Agent`,hv=`X-User-Agent`,gv=`X-Grpc-Web`,_v=`application/grpc-web+proto`,vv=`application/grpc-web+json`,yv=pm(V(btoa(`
\fstatus.proto
google.rpc"N
Status\f
code (
\x07message (	%
\x07details (\v2.google.protobuf.AnyB^
com.google.rpcB\vStatusProtoPZ7google.golang.org/genproto/googleapis/rpc/status;status¢RPCbproto3`),[tg]),0);function bv(e){let t=e.get(pv);if(t!=null){let n=p0(t,yv);if(n.code==0)return;let r=new K(n.message,n.code,e);return r.details=n.details.map(e=>({type:e.typeUrl.substring(e.typeUrl.lastIndexOf(`/`)+1),value:e.value})),r.isWireError=!0,r}let n=e.get(fv);if(n!=null){if(n===`0`)return;let t=parseInt(n,10),r;return r=t in G?new K(decodeURIComponent(e.get(`Grpc-Message`)??``),t,e):new K(`invalid grpc-status: ${n}`,G.Internal,e),r.isWireError=!0,r}}function xv(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Sv(e,t){return z(e,t)}function Cv(e,t){function n(t){return t.done===!0?t:{done:t.done,value:Sv(e,t.value)}}return{[Symbol.asyncIterator](){let e=t[Symbol.asyncIterator](),r={next:()=>e.next().then(n)};return e.throw!==void 0&&(r.throw=t=>e.throw(t).then(n)),e.return!==void 0&&(r.return=t=>e.return(t).then(n)),r}}}function wv(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function Tv(e,t,n,r){let i=t?Ev(e.input,r):ey(e.input,n);return{parse:(t?Ev(e.output,r):ey(e.output,n)).parse,serialize:i.serialize}}function Ev(e,t){return{parse(n){try{return dh(e,n,t)}catch(e){throw new K(`parse binary: ${e instanceof Error?e.message:String(e)}`,G.Internal)}},serialize(n){try{return ep(e,n,t)}catch(e){throw new K(`serialize binary: ${e instanceof Error?e.message:String(e)}`,G.Internal)}}}}function ey(e,t){let n=t?.textEncoder??new TextEncoder,r=t?.textDecoder??new TextDecoder,i=function(e){let t=Object.assign({},e);return t.ignoreUnknownFields??=!0,t}(t);return{parse(t){try{return c1(e,r.decode(t),i)}catch(e){throw K.from(e,G.InvalidArgument)}},serialize(t){try{let r=o_(e,t,i);return n.encode(r)}catch(e){throw K.from(e,G.Internal)}}}}function ty(e){let[t,n,r]=ny(e),i=!1,a=new Promise(e=>{t.aborted?e():t.addEventListener(`abort`,()=>e())});return a.then(()=>{var n,r;let a=e.req.message[Symbol.asyncIterator]();if(!i){let e=K.from(sv(t),G.Canceled);(n=a.throw)==null||n.call(a,e).catch(()=>{})}(r=a.return)==null||r.call(a).catch(()=>{})}),wv(async r=>{let o=await e.next(r),s=o.message[Symbol.asyncIterator]();return a.then(()=>s.return?.call(s).catch(()=>{})),Object.assign(Object.assign({},o),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let e=t.aborted?void 0:await function(e,t,n){return new Promise((r,i)=>{let a=()=>r(n());t.aborted?a():t.addEventListener(`abort`,a),e.finally(()=>t.removeEventListener(`abort`,a)).then(r,i)})}(s.next(),t,()=>void 0);return e===void 0?i?{done:!0,value:void 0}:n(sv(t)):e}})}})},e.interceptors)(Object.assign(Object.assign({},e.req),{message:Cv(e.req.method.input,e.req.message),signal:t})).then(e=>{let o=e.message[Symbol.asyncIterator](),s=a.then(async()=>{try{for(;(await o.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},e),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await s,i?{done:!0,value:void 0}:n(sv(t));try{let e=await o.next();return e.done===!0&&(i=!0,r()),e}catch(e){return n(e)}},async return(e){return t.aborted||(i=!0,r()),await s,{done:!0,value:e}},async throw(e){if(i)throw K.from(e);try{return await n(e)}finally{await s}}})}})},n)}function ny(e){let{signal:t,cleanup:n}=function(e){let t=new AbortController,n=()=>{t.abort(new K(`the operation timed out`,G.DeadlineExceeded))},r;return e!==void 0&&e<=0x7fffffff&&(e<=0?n():r=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(r)}}(e.timeoutMs),r=ov(e.signal,t);return[r.signal,function(e){let t=r.signal.aborted?K.from(sv(r.signal),G.Canceled):K.from(e);return r.abort(t),n(),Promise.reject(t)},function(){n(),r.abort()}]}function ry(e,t){let n=bv(e);if(n)throw t.forEach((e,t)=>{n.metadata.append(t,e)}),n;if(!t.has(`Grpc-Status`)&&!e.has(`Grpc-Status`))throw new K(`protocol error: missing status`,G.Internal)}function iy(e,t,n,r){let i=new Headers(n??{});i.set(uv,e?_v:vv),i.set(gv,`1`);let a=i.get(`User-Agent`)??i.get(`X-User-Agent`)??`connect-es/2.3.2`;return i.set(hv,a),r&&i.set(mv,a),t!==void 0&&i.set(dv,`${t}m`),i}function ay(e){switch(e){case 400:return G.Internal;case 401:return G.Unauthenticated;case 403:return G.PermissionDenied;case 404:return G.Unimplemented;case 429:case 502:case 503:case 504:return G.Unavailable;default:return G.Unknown}}function oy(e,t){if(e>=200&&e<300)return{foundStatus:t.has(fv),headerError:bv(t)};throw new K(decodeURIComponent(t.get(`Grpc-Message`)??`HTTP ${e}`),ay(e),t)}var sy=function(e){return this instanceof sy?(this.v=e,this):new sy(e)},cy=function(e,t,n){if(!Symbol.asyncIterator)throw TypeError(`Symbol.asyncIterator is not defined.`);var r=n.apply(e,t||[]),i,a=[];return i=Object.create((typeof AsyncIterator==`function`?AsyncIterator:Object).prototype),o(`next`),o(`throw`),o(`return`,function(e){return function(t){return Promise.resolve(t).then(e,u)}}),i[Symbol.asyncIterator]=function(){return this},i;function o(e,t){r[e]&&(i[e]=function(t){return new Promise(function(n,r){a.push([e,t,n,r])>1||s(e,t)})},t&&(i[e]=t(i[e])))}function s(e,t){try{c(r[e](t))}catch(e){d(a[0][3],e)}}function c(e){e.value instanceof sy?Promise.resolve(e.value.v).then(l,u):d(a[0][2],e)}function l(e){s(`next`,e)}function u(e){s(`throw`,e)}function d(e,t){e(t),a.shift(),a.length&&s(a[0][0],a[0][1])}},ly={redirect:`error`};function uy(e){try{new Headers}catch{throw Error(`connect-web requires the fetch API. Are you running on an old version of Node.js?`)}let t=e.useBinaryFormat??!0;return{async unary(n,r,i,a,o,s){let{serialize:c,parse:l}=Tv(n,t,e.jsonOptions,e.binaryOptions);return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,await function(e){let t=wv(e.next,e.interceptors),[n,r,i]=ny(e);return t(Object.assign(Object.assign({},e.req),{message:Sv(e.req.method.input,e.req.message),signal:n})).then(e=>(i(),e),r)}({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!1,service:n.parent,method:n,requestMethod:`POST`,url:xv(e.baseUrl,n),header:iy(t,i,a,!1),contextValues:s??cv(),message:o},next:async t=>{let r=await(e.fetch??globalThis.fetch)(t.url,Object.assign(Object.assign({},ly),{method:t.requestMethod,headers:t.header,signal:t.signal,body:v0(0,c(t.message))})),{headerError:i}=oy(r.status,r.headers);if(!r.body)throw i===void 0?`missing response body`:i;let a=_0(r.body).getReader(),o,s;for(;;){let e=await a.read();if(e.done)break;let{flags:t,data:n}=e.value;if((t&1)==1)throw new K(`protocol error: received unsupported compressed output`,G.Internal);if(t===128){if(o!==void 0)throw`extra trailer`;o=lv(n)}else{if(s!==void 0)throw new K(`extra message`,G.Unimplemented);s=l(n)}}if(o===void 0)throw i===void 0?new K(`missing trailer`,r.headers.has(`Grpc-Status`)?G.Unimplemented:G.Unknown):i;if(ry(o,r.headers),s===void 0)throw new K(`missing message`,o.has(`Grpc-Status`)?G.Unimplemented:G.Unknown);return{stream:!1,service:n.parent,method:n,header:r.headers,message:s,trailer:o}}})},async stream(n,r,i,a,o,s){let{serialize:c,parse:l}=Tv(n,t,e.jsonOptions,e.binaryOptions);function u(e,t,n,r,i){return cy(this,arguments,function*(){let i=_0(e).getReader();if(t){if(!(yield sy(i.read())).done)throw`extra data for trailers-only`;return yield sy(void 0)}let a=!1;for(;;){let e=yield sy(i.read());if(e.done)break;let{flags:t,data:o}=e.value;if((t&128)==128){if(a)throw`extra trailer`;a=!0;let e=lv(o);ry(e,r),e.forEach((e,t)=>n.set(t,e))}else{if(a)throw`extra message`;yield yield sy(l(o))}}if(!a)throw`missing trailer`})}async function d(e){if(n.methodKind!=`server_streaming`)throw`The fetch API does not support streaming request bodies`;let t=await e[Symbol.asyncIterator]().next();if(t.done==1)throw`missing request message`;return v0(0,c(t.value))}return i=i===void 0?e.defaultTimeoutMs:i<=0?void 0:i,ty({interceptors:e.interceptors,signal:r,timeoutMs:i,req:{stream:!0,service:n.parent,method:n,requestMethod:`POST`,url:xv(e.baseUrl,n),header:iy(t,i,a,!1),contextValues:s??cv(),message:o},next:async t=>{let n=await(e.fetch??globalThis.fetch)(t.url,Object.assign(Object.assign({},ly),{method:t.requestMethod,headers:t.header,signal:t.signal,body:await d(t.message)})),{foundStatus:r,headerError:i}=oy(n.status,n.headers);if(i!=null)throw i;if(!n.body)throw`missing response body`;let a=new Headers;return Object.assign(Object.assign({},t),{header:n.headers,trailer:a,message:u(n.body,r,a,n.headers,t.signal)})}})}}}var dy=pm(V(btoa(`
google/rpc/error_details.proto
google.rpc"
	ErrorInfo
reason (	
domain (	5
\bmetadata (\v2#.google.rpc.ErrorInfo.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8";
	RetryInfo.
\vretry_delay (\v2.google.protobuf.Duration"2
	DebugInfo
\rstack_entries (	
detail (	"
\fQuotaFailure6

violations (\v2".google.rpc.QuotaFailure.ViolationÆ
	Violation
\x07subject (	
\vdescription (	
\vapi_service (	
\fquota_metric (	
\bquota_id (	Q
quota_dimensions (\v27.google.rpc.QuotaFailure.Violation.QuotaDimensionsEntry
\vquota_value\x07 (
future_quota_value\b (H\06
QuotaDimensionsEntry\v
key (	\r
value (	:8B
_future_quota_value"
PreconditionFailure=

violations (\v2).google.rpc.PreconditionFailure.Violation?
	Violation\f
type (	
\x07subject (	
\vdescription (	"Ì

BadRequest?
field_violations (\v2%.google.rpc.BadRequest.FieldViolation}
FieldViolation\r
field (	
\vdescription (	
reason (	7
localized_message (\v2.google.rpc.LocalizedMessage"7
\vRequestInfo

request_id (	
\fserving_data (	"\`
\fResourceInfo
\rresource_type (	
\rresource_name (	\r
owner (	
\vdescription (	"V
Help$
links (\v2.google.rpc.Help.Link(
Link
\vdescription (	\v
url (	"3
LocalizedMessage
locale (	
\x07message (	Bl
com.google.rpcBErrorDetailsProtoPZ?google.golang.org/genproto/googleapis/rpc/errdetails;errdetails¢RPCbproto3`),[eg]),0),fy={[G.Unavailable]:H.TRY_AGAIN,[G.DeadlineExceeded]:H.TRY_AGAIN,[G.Canceled]:H.TRY_AGAIN,[G.Aborted]:H.TRY_AGAIN,[G.Internal]:H.TRY_AGAIN,[G.Unknown]:H.TRY_AGAIN,[G.ResourceExhausted]:H.RATE_LIMITED,[G.InvalidArgument]:H.INVALID_ARGUMENT},py=class extends Error{reason;metadata;reasonName;name=`Refused`;constructor(e,t,n={},r=H[e]??`UNSPECIFIED`){super(t),this.reason=e,this.metadata=n,this.reasonName=r}};function my(e){if(e instanceof py)return e;let t=K.from(e),[n]=t.findDetails(dy);return hy({code:t.code,message:t.rawMessage,reason:n?.reason??``,metadata:n?.metadata??{}})}function hy({code:e,message:t,reason:n,metadata:r}){if(!n)return new py(fy[e]??H.INTERNAL,t);let i=H[n];return new py(typeof i==`number`?i:H.UNSPECIFIED,t,r,n)}function gy(e){return _y(e,H.TOKEN_EXPIRED,H.TOKEN_REVOKED,H.TOKEN_INVALID)}function _y(e,...t){return e instanceof py&&(!t.length||t.includes(e.reason))}var vy=typeof document<`u`;function yy(e,t){if(!vy)return()=>{};for(let n of e)addEventListener(n,t);return()=>{for(let n of e)removeEventListener(n,t)}}function by(e){return!(`until_ms`in e.metadata)&&_y(e,H.TRY_AGAIN,H.RATE_LIMITED)}function xy(e,t,{firstMs:n=50,longestMs:r=1e3}={}){let i=Math.min(n*2**e,r)*(1-Math.random()/2);return new Promise(e=>{let n=()=>{clearTimeout(r),a(),t?.removeEventListener(`abort`,n),e()},r=setTimeout(n,t?.aborted?0:i),a=function(e){return yy([`visibilitychange`,`pageshow`,`online`],t=>{t.type!==`online`&&vy&&document.visibilityState===`hidden`||e(t)})}(n);t?.addEventListener(`abort`,n)})}var Sy=8,Cy=class{#e=[];get isSet(){return this.#e.length>0}addSample(e){this.#e=[Number(e)-performance.now(),...this.#e].slice(0,Sy)}nowMs(){return this.isSet?Math.round(performance.now()+Math.max(...this.#e)):Date.now()}};function wy(){let e=new Map;return{getItem:t=>e.get(t)??null,setItem:(t,n)=>e.set(t,n),removeItem:t=>e.delete(t)}}var Ty=class{store;key;schema;#e=new Set;constructor(e,t,n){this.store=e,this.key=t,this.schema=n}read(){let e=this.store.getItem(this.key);try{return e?c1(this.schema,e,{ignoreUnknownFields:!0}):void 0}catch{}}write(e){e?this.store.setItem(this.key,o_(this.schema,e)):this.store.removeItem(this.key);for(let e of[...this.#e])e()}onWrite(e){this.#e.add(e);let t=yy([`storage`],e);return()=>{this.#e.delete(e),t()}}},Ey=3e4,e2=3e4,t2=6e4,n2=class{store;clock=new Cy;#e;#t;#n;#r;#i;constructor(e,t){this.store=e.store??wy(),this.#e=t,this.#t=new Ty(this.store,t.key,t.schema),this.#n=e.patienceMs??e2,this.#r=this.#a(uy({baseUrl:e.url,...e.fetch&&{fetch:e.fetch}}))}get session(){return this.#t.read()}get id(){let e=this.session;return e?this.#e.subject(e):``}onSession(e){let t=this.id;return this.#t.onWrite(()=>{t!==this.id&&(t=this.id,e(this.session))})}service(e){return ev(e,this.#r)}serverTimeMs(){return this.clock.nowMs()}async endSession(e){try{this.session&&await e()}catch(e){if(!_y(e,H.SESSION_ENDED,H.BANNED))throw e}finally{this.#t.write(void 0)}}async accessToken(e){let t=this.id,n=this.#s(t);return n.accessToken===e&&await this.#c(n),this.#s(t).accessToken}#a(e){return{unary:async(t,n,r,i,a,o)=>{let s=r2(t.input,a),c=await this.#o({method:t,request:s,headers:i,signal:n},i=>e.unary(t,n,r??Ey,i,s,o));return this.#u(t,c.message),c},stream:async(t,n,r,i,a,o)=>{let s=(await a[Symbol.asyncIterator]().next()).value,c=z(t.input,s),l=await this.#o({method:t,request:c,headers:i,signal:n},i=>e.stream(t,n,r,i,a2(s),o));return{...l,message:this.#l(t,l.message,n)}}}}async#o(e,t){let n=wg(e.method,xg).includes(W.ANYONE),r=this.id,i;for(let a=0;;a++){let o=n?void 0:this.#s(r);try{return await t(i2(e,o?.accessToken))}catch(t){e.signal?.throwIfAborted();let n=my(t);i??=performance.now()+this.#n;let r=gy(n);if(a>0&&performance.now()>i)throw n;if(o&&r)await this.#c(o);else if(!by(n))throw n;(a>0||!r)&&await xy(a,e.signal)}}}#s(e){let t=this.session;if(!e)throw new py(H.TOKEN_MISSING,`Sign in first.`);if(!t||this.#e.subject(t)!==e)throw new py(H.SESSION_ENDED,`The session has ended: sign in again.`);return this.clock.isSet&&t.expiresAtMs<this.clock.nowMs()+t2&&this.#c(t).catch(()=>{}),t}#c(e){let t=()=>this.session?.refreshToken===e.refreshToken,n=async()=>{try{let{session:n}=await this.#e.refresh(this,e.refreshToken);t()&&this.#t.write(n)}catch(e){if(!t())return;throw _y(e,H.SESSION_ENDED)&&this.#t.write(void 0),e}};return t()?(this.#i??=n().finally(()=>this.#i=void 0),this.#i):Promise.resolve()}async*#l(e,t,n){try{for await(let n of t)this.#u(e,n),yield n}catch(e){throw n?.throwIfAborted(),my(e)}}#u(e,t){let{serverTimeMs:n,session:r}=t;n&&this.clock.addSample(n),!(`refreshToken`in e.input.field)&&yd(r,this.#e.schema)&&this.#t.write(r)}};function r2(e,t){let n=z(e,t);return n.requestId===``?Object.assign({},n,{requestId:function(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,e=>e.toString(16).padStart(2,`0`)).join(``)}()}):n}function i2(e,t){let n=new Headers(e.headers),{matchId:r}=e.request;return r&&/^[\w-]+$/.test(r)&&n.set(`x-match-id`,r),t&&n.set(`authorization`,`Bearer ${t}`),n}async function*a2(e){yield e}var o2=V(btoa(`
&quizkeep/api/accounts/v1/account.protoquizkeep.api.accounts.v1"\`
\x07Session
	player_id (	
\faccess_token (	
\rrefresh_token (	
\rexpires_at_ms ("
\x07Account
	player_id (	\f
name (	
\blanguage (	
\vfriend_code (	\r
email (	
identity_providers (	
\rcreated_at_ms\x07 ("_
SignInGuestRequest
\rdevice_secret (	\f
name (	
\blanguage (	

guest_only (\b"I
SignInGuestResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"5
SignInEmailRequest\r
email (	
\bpassword (	"I
SignInEmailResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"j
SignInIdentityRequest
\bprovider (	
\bid_token (	\r
nonce (	\f
name (	
\blanguage (	"L
SignInIdentityResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"K
RecoverRequest\f
code (	
\rdevice_secret (	
\fnew_password (	"E
RecoverResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"'
RefreshRequest
\rrefresh_token (	"E
RefreshResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"$
SignOutRequest

everywhere (\b"
SignOutResponse"
GetAccountRequest"H
GetAccountResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"V
UpdateAccountRequest
name (	H\0
\blanguage (	HB\x07
_nameB\v
	_language"K
UpdateAccountResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"2
SetEmailRequest\r
email (	
\bpassword (	"F
SetEmailResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"C
ChangePasswordRequest
\fold_password (	
\fnew_password (	"
ChangePasswordResponse",
\x1BRequestPasswordResetRequest\r
email (	"
RequestPasswordResetResponse":
ResetPasswordRequest\f
code (	
\fnew_password (	"K
ResetPasswordResponse2
\x07session (\v2!.quizkeep.api.accounts.v1.Session"H
LinkIdentityRequest
\bprovider (	
\bid_token (	\r
nonce (	"J
LinkIdentityResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account")
UnlinkIdentityRequest
\bprovider (	"L
UnlinkIdentityResponse2
\x07account (\v2!.quizkeep.api.accounts.v1.Account"
ExportAccountRequest"%
ExportAccountResponse\f
json (	"(
EraseAccountRequest
	player_id (	"
EraseAccountResponse2ó
AccountService
\vSignInGuest,.quizkeep.api.accounts.v1.SignInGuestRequest-.quizkeep.api.accounts.v1.SignInGuestResponse""ÂóÓä:*"/v1/sessions:guest
\vSignInEmail,.quizkeep.api.accounts.v1.SignInEmailRequest-.quizkeep.api.accounts.v1.SignInEmailResponse"&Âóô2Óä:*"/v1/sessions:email
SignInIdentity/.quizkeep.api.accounts.v1.SignInIdentityRequest0.quizkeep.api.accounts.v1.SignInIdentityResponse"%ÂóÓä:*"/v1/sessions:identity
\x07Recover(.quizkeep.api.accounts.v1.RecoverRequest).quizkeep.api.accounts.v1.RecoverResponse"(Âóô2Óä:*"/v1/sessions:recover
\x07Refresh(.quizkeep.api.accounts.v1.RefreshRequest).quizkeep.api.accounts.v1.RefreshResponse"$ÂóÓä:*"/v1/sessions:refresh
\x07SignOut(.quizkeep.api.accounts.v1.SignOutRequest).quizkeep.api.accounts.v1.SignOutResponse"$ÂóÓä:*"/v1/sessions:signOut

GetAccount+.quizkeep.api.accounts.v1.GetAccountRequest,.quizkeep.api.accounts.v1.GetAccountResponse"\x1BÂóÓä\r\v/v1/account
\rUpdateAccount..quizkeep.api.accounts.v1.UpdateAccountRequest/.quizkeep.api.accounts.v1.UpdateAccountResponse"\x1BÂóÓä:*2\v/v1/account
\bSetEmail).quizkeep.api.accounts.v1.SetEmailRequest*.quizkeep.api.accounts.v1.SetEmailResponse"(Âóô2Óä:*"/v1/account:setEmail£
ChangePassword/.quizkeep.api.accounts.v1.ChangePasswordRequest0.quizkeep.api.accounts.v1.ChangePasswordResponse".ÂóôdÓä:*"/v1/account:changePassword©
RequestPasswordReset5.quizkeep.api.accounts.v1.RequestPasswordResetRequest6.quizkeep.api.accounts.v1.RequestPasswordResetResponse""ÂóÓä:*"/v1/passwordResets¡
\rResetPassword..quizkeep.api.accounts.v1.ResetPasswordRequest/.quizkeep.api.accounts.v1.ResetPasswordResponse"/Âóô2Óä :*"\x1B/v1/passwordResets:complete
\fLinkIdentity-.quizkeep.api.accounts.v1.LinkIdentityRequest..quizkeep.api.accounts.v1.LinkIdentityResponse"&ÂóÓä\x1B:*"/v1/account/identities£
UnlinkIdentity/.quizkeep.api.accounts.v1.UnlinkIdentityRequest0.quizkeep.api.accounts.v1.UnlinkIdentityResponse".ÂóÓä#*!/v1/account/identities/{provider}
\rExportAccount..quizkeep.api.accounts.v1.ExportAccountRequest/.quizkeep.api.accounts.v1.ExportAccountResponse"&ÂóôdÓä/v1/account:export
\fEraseAccount-.quizkeep.api.accounts.v1.EraseAccountRequest..quizkeep.api.accounts.v1.EraseAccountResponse"!ÂóÓä:*"/v1/account:eraseBV
com.quizkeep.api.accounts.v1B\fAccountProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[bg,U]),s2=V(btoa(`
!quizkeep/api/game/v1/result.protoquizkeep.api.game.v1"Â
Answer\f
seat (
option (H\0
number (H\0
\x07time_ms (
raw_ms (
\rlag_credit_ms (\r
right\x07 (\b\f
rank\b ((
hint	 (2.quizkeep.api.game.v1.HintB\x07
given"¾
Feats
\vlands_taken (
lands_defended (
\rtowers_felled (
\rcastles_taken (
towers_repaired (
\rexact_answers (
tie_breaks_won\x07 (

hints_used\b ("ì
\bStanding\f
seat (
	player_id (	\r
place (\r
score (
\rright_answers (0
status (2 .quizkeep.api.game.v1.SeatStatus,
emblem\x07 (2.quizkeep.api.game.v1.Emblem*
feats\b (\v2\x1B.quizkeep.api.game.v1.Feats*t

SeatStatus\x1B
SEAT_STATUS_UNSPECIFIED\0
SEAT_STATUS_PLAYING
SEAT_STATUS_ELIMINATED
SEAT_STATUS_LEFT*C
Emblem
EMBLEM_UNSPECIFIED\0
\vEMBLEM_STAR
\fEMBLEM_SKULLBI
com.quizkeep.api.game.v1B\vResultProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[ug]),c2=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PLAYING=1]=`PLAYING`,e[e.ELIMINATED=2]=`ELIMINATED`,e[e.LEFT=3]=`LEFT`,e}({}),l2=V(btoa(`
quizkeep/api/game/v1/view.protoquizkeep.api.game.v1"V
Update
\bsequence (\r
at_ms (+
events (\v2\x1B.quizkeep.api.game.v1.Event"\x07
View
\bsequence (\f
seat (*
setup (\v2\x1B.quizkeep.api.game.v1.Setup-
seats (\v2.quizkeep.api.game.v1.SeatView/
\bholdings (\v2.quizkeep.api.game.v1.Holding*
phase (2\x1B.quizkeep.api.game.v1.Phase\r
round\x07 (/
rounds\b (\v2.quizkeep.api.game.v1.TurnOrder,
prompt	 (\v2.quizkeep.api.game.v1.Prompt
\vdeadline_ms
 (0

own_answer\v (\v2.quizkeep.api.game.v1.Answer0
\bown_hint\f (\v2.quizkeep.api.game.v1.HintUsed/
\vspent_hints\r (2.quizkeep.api.game.v1.Hint,
reveal (\v2.quizkeep.api.game.v1.Reveal/
marks (\v2 .quizkeep.api.game.v1.LandChosen.
dice (\v2 .quizkeep.api.game.v1.DiceRolled,
attack (\v2.quizkeep.api.game.v1.Attack0
repair (\v2 .quizkeep.api.game.v1.LandChosen9
\rclock_stopped (\v2".quizkeep.api.game.v1.ClockStopped0
\bfinished (\v2.quizkeep.api.game.v1.Finished.
\x07aborted (\v2.quizkeep.api.game.v1.Aborted"p
\bSeatView\r
score (0
status (2 .quizkeep.api.game.v1.SeatStatus
	connected (\b
\banswered (\b"
Reveal,
prompt (\v2.quizkeep.api.game.v1.Prompt4
closed (\v2$.quizkeep.api.game.v1.QuestionClosed/
duel (\v2!.quizkeep.api.game.v1.DuelDecidedBG
com.quizkeep.api.game.v1B	ViewProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[V(btoa(`
 quizkeep/api/game/v1/event.protoquizkeep.api.game.v1"¬\r
Event/
\bholdings (\v2.quizkeep.api.game.v1.Holding
scores (.
opened (\v2.quizkeep.api.game.v1.OpenedH\00
\x07started (\v2.quizkeep.api.game.v1.StartedH\0A
presence_changed (\v2%.quizkeep.api.game.v1.PresenceChangedH\07
\vphase_began (\v2 .quizkeep.api.game.v1.PhaseBeganH\07
\vround_began\x07 (\v2 .quizkeep.api.game.v1.RoundBeganH\05
\rprompt_opened\b (\v2.quizkeep.api.game.v1.PromptH\02
\banswered	 (\v2.quizkeep.api.game.v1.AnsweredH\07
\vanswer_late
 (\v2 .quizkeep.api.game.v1.AnswerLateH\03
	hint_used\v (\v2.quizkeep.api.game.v1.HintUsedH\0?
question_closed\f (\v2$.quizkeep.api.game.v1.QuestionClosedH\09
\rcastle_placed\r (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vland_picked (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vland_marked (\v2 .quizkeep.api.game.v1.LandChosenH\07
\vdice_rolled (\v2 .quizkeep.api.game.v1.DiceRolledH\07
attack_declared (\v2.quizkeep.api.game.v1.AttackH\09
\fduel_decided (\v2!.quizkeep.api.game.v1.DuelDecidedH\03
\vcastle_fell (\v2.quizkeep.api.game.v1.AttackH\08
\frepair_began (\v2 .quizkeep.api.game.v1.LandChosenH\0:
tower_repaired (\v2 .quizkeep.api.game.v1.LandChosenH\05

turn_ended (\v2.quizkeep.api.game.v1.TurnEndedH\01
\bseat_out (\v2.quizkeep.api.game.v1.SeatOutH\0.
paused (\v2.quizkeep.api.game.v1.PausedH\0;
\rclock_stopped (\v2".quizkeep.api.game.v1.ClockStoppedH\0;
\rclock_resumed (\v2".quizkeep.api.game.v1.ClockResumedH\02
\bfinished\x1B (\v2.quizkeep.api.game.v1.FinishedH\00
\x07aborted (\v2.quizkeep.api.game.v1.AbortedH\08
\rpicks_awarded (\v2.quizkeep.api.game.v1.TurnOrderH\07
\vpause_ended (\v2 .quizkeep.api.game.v1.PauseEndedH\07
\vtie_settled (\v2 .quizkeep.api.game.v1.TieSettledH\0B
kind"q
\x07Holding\f
land (\f
seat (\r
worth (\r
price (\r
bonus (
towers (\r
ruins\x07 (\b"X
Opened*
setup (\v2\x1B.quizkeep.api.game.v1.Setup
\vstart_by_ms (\r
at_ms ("	
\x07Started"A
PresenceChanged\f
seat (
	connected (\b\r
at_ms ("
	TurnOrder\r
seats ("i

PhaseBegan*
phase (2\x1B.quizkeep.api.game.v1.Phase/
rounds (\v2.quizkeep.api.game.v1.TurnOrder"\x1B

RoundBegan\r
round ("Y
\bAnswered
	prompt_id (\f
seat (,
answer (\v2.quizkeep.api.game.v1.Answer"a

AnswerLate
	prompt_id (,
answer (\v2.quizkeep.api.game.v1.Answer

late_by_ms ("
\bHintUsed
	prompt_id (\f
seat ((
hint (2.quizkeep.api.game.v1.Hint
removed_options (
audience_percents ("
QuestionClosed
	prompt_id (
\fright_option (H\0
\fright_number (H\0-
\x07answers (\v2.quizkeep.api.game.v1.AnswerB
key"8

LandChosen\f
seat (\f
land (
by_lot (\b"

DiceRolled\f
dice ("J
Attack
\battacker (
\bdefender (\f
land (
by_lot (\b"¥
\vDuelDecided,
attack (\v2.quizkeep.api.game.v1.Attack2
\x07verdict (2!.quizkeep.api.game.v1.DuelVerdict\r
siege (\b
	tie_break (\b

by_default (\b"
	TurnEnded\f
seat ("y
\x07SeatOut\f
seat (0
status (2 .quizkeep.api.game.v1.SeatStatus
\bresigned (\b\r
at_ms (\r
order (",
Paused
\buntil_ms (
\bsince_ms ("\f

PauseEnded"J

TieSettled\r
seats (-
\x07emblems (2.quizkeep.api.game.v1.Emblem"x
\fClockStopped
\bsince_ms (0
cause (2!.quizkeep.api.game.v1.OutageCause\r
at_ms (
\rabandon_at_ms ("4
\fClockResumed
\x07from_ms (
\vdeadline_ms ("\`
\bFinished1
	standings (\v2.quizkeep.api.game.v1.Standing
\vreached_war (\b\f
seed (\f"<
\x07Aborted1
reason (2!.quizkeep.api.game.v1.AbortReason*­
Phase
PHASE_UNSPECIFIED\0
\rPHASE_CASTLES
PHASE_EXPANSION
PHASE_DECIDING_ROLL
PHASE_CONQUEST
PHASE_FREE_LANDS\r
	PHASE_WAR
PHASE_FINAL_TIE\x07*
\vDuelVerdict
DUEL_VERDICT_UNSPECIFIED\0
DUEL_VERDICT_ATTACKER_WINS
DUEL_VERDICT_DEFENDER_WINS 
DUEL_VERDICT_NOTHING_CHANGES*
\vOutageCause
OUTAGE_CAUSE_UNSPECIFIED\0
OUTAGE_CAUSE_TAKEOVER
OUTAGE_CAUSE_STALL!
OUTAGE_CAUSE_CONNECTIONS_LOST*Ñ
\vAbortReason
ABORT_REASON_UNSPECIFIED\0
ABORT_REASON_NO_DECK
ABORT_REASON_NOBODY_CAME 
ABORT_REASON_NOBODY_RETURNED
ABORT_REASON_OPERATOR
ABORT_REASON_FAULT
ABORT_REASON_NO_MAPBH
com.quizkeep.api.game.v1B
EventProtoPªQuizkeep.Api.Game.V1ºQKGamebproto3`),[ug,s2,gg]),ug,s2,gg]),u2=pm(l2,1),d2=pm(l2,2),f2=pm(l2,3);function p2(e){return z(u2,{seat:e})}function m2(e,t){return t.events.reduce(h2,{...e,sequence:t.sequence})}function h2(e,t){let n={...e,holdings:t.holdings.reduce(b2,e.holdings)};return t.scores.length&&(n.seats=n.seats.map((e,n)=>({...e,score:t.scores[n]??e.score}))),{...n,...g2(n,t)??_2(n,t)??v2(n,t)}}function g2(e,{kind:t}){switch(t.case){case`promptOpened`:return{prompt:t.value,deadlineMs:t.value.deadlineMs,reveal:void 0,dice:void 0};case`answered`:return{seats:x2(e,t.value.seat,{answered:!0}),...t.value.seat===e.seat&&{ownAnswer:t.value.answer,...S2(e)}};case`hintUsed`:return{ownHint:t.value,spentHints:[...e.spentHints,t.value.hint],...S2(e)};case`questionClosed`:return{reveal:z(f2,{prompt:e.prompt,closed:t.value}),marks:[],...C2(e)};case`paused`:return{deadlineMs:t.value.untilMs};case`pauseEnded`:return C2(e)}}function _2(e,{kind:t}){switch(t.case){case`phaseBegan`:return{phase:t.value.phase,round:0,rounds:t.value.rounds};case`roundBegan`:return{round:t.value.round};case`castlePlaced`:case`landPicked`:return C2(e);case`landMarked`:return{marks:[...e.marks,t.value],...C2(e)};case`diceRolled`:return{dice:t.value};case`attackDeclared`:return{attack:t.value,...C2(e)};case`duelDecided`:return{reveal:{...e.reveal??z(f2),duel:t.value}};case`repairBegan`:return{repair:t.value,...C2(e)};case`turnEnded`:return{attack:void 0,repair:void 0}}}function v2(e,{kind:t}){switch(t.case){case`opened`:{let{setup:e,startByMs:n}=t.value;return{setup:e,seats:(e?.seats??[]).map(()=>z(d2,{status:c2.PLAYING})),deadlineMs:n}}case`started`:return C2(e);case`presenceChanged`:return{seats:x2(e,t.value.seat,{connected:t.value.connected})};case`seatOut`:return y2(e,t.value.seat,t.value.status);case`clockStopped`:return{clockStopped:t.value};case`clockResumed`:{let{deadlineMs:n}=t.value;return{clockStopped:void 0,deadlineMs:n,prompt:e.prompt&&{...e.prompt,deadlineMs:n}}}case`finished`:return{finished:t.value,...w2(e)};case`aborted`:return{aborted:t.value,...w2(e)}}}function y2(e,t,n){let r={...e,seats:x2(e,t,{status:n}),...t===e.seat&&S2(e)},i=r.prompt?.kind===dg.CHOICE||r.prompt?.kind===dg.NUMERIC;return r.prompt?.seats.includes(t)&&!i?{...r,...C2(r)}:r}function b2(e,t){return[...e.filter(({land:e})=>e!==t.land),t].sort((e,t)=>e.land-t.land)}function x2(e,t,n){return e.seats.map((e,r)=>r===t?{...e,...n}:e)}function S2(e){return{prompt:e.prompt&&{...e.prompt,hints:[]}}}function C2(e){return{seats:e.seats.map(e=>({...e,answered:!1})),deadlineMs:0n,prompt:void 0,ownAnswer:void 0,ownHint:void 0}}function w2(e){return{...C2(e),marks:[],attack:void 0,repair:void 0,clockStopped:void 0}}var T2=V(btoa(`
$quizkeep/api/accounts/v1/staff.protoquizkeep.api.accounts.v1"
\fStaffSession5
member (\v2%.quizkeep.api.accounts.v1.StaffMember
\faccess_token (	
\rrefresh_token (	
\rexpires_at_ms ("¨
\vStaffMember
\bstaff_id (	\r
email (	\f
name (	+
roles (2.quizkeep.api.common.v1.Role
\bdisabled (\b
\fhas_password (\b
\rcreated_at_ms\x07 ("

AuditEntry
	action_id (	
\bstaff_id (	

staff_name (	
action (	

subject_id (	\v
why (	\r
at_ms\x07 ("5
SignInStaffRequest\r
email (	
\bpassword (	"N
SignInStaffResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession"=
SetStaffPasswordRequest\f
code (	
\fnew_password (	"S
SetStaffPasswordResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession",
RefreshStaffRequest
\rrefresh_token (	"O
RefreshStaffResponse7
\x07session (\v2&.quizkeep.api.accounts.v1.StaffSession"
SignOutStaffRequest"
SignOutStaffResponse"H
ChangeStaffPasswordRequest
\fold_password (	
\fnew_password (	"
\x1BChangeStaffPasswordResponse"d
CreateStaffMemberRequest\r
email (	\f
name (	+
roles (2.quizkeep.api.common.v1.Role"|
CreateStaffMemberResponse5
member (\v2%.quizkeep.api.accounts.v1.StaffMember\f
code (	
code_expires_at_ms ("
UpdateStaffMemberRequest
\bstaff_id (	+
roles (2.quizkeep.api.common.v1.Role
\bdisabled (\bH\0\v
why (	B\v
	_disabled"R
UpdateStaffMemberResponse5
member (\v2%.quizkeep.api.accounts.v1.StaffMember")
IssueStaffCodeRequest
\bstaff_id (	"B
IssueStaffCodeResponse\f
code (	
code_expires_at_ms ("@
ListStaffMembersRequest
	page_size (

page_token (	"k
ListStaffMembersResponse6
\x07members (\v2%.quizkeep.api.accounts.v1.StaffMember
next_page_token (	"v
ListAuditEntriesRequest
\bstaff_id (	

subject_id (	
action (	
	page_size (

page_token (	"j
ListAuditEntriesResponse5
\x07entries (\v2$.quizkeep.api.accounts.v1.AuditEntry
next_page_token (	2Î
StaffSessionService
\vSignInStaff,.quizkeep.api.accounts.v1.SignInStaffRequest-.quizkeep.api.accounts.v1.SignInStaffResponse"&Âóô2Óä:*"/v1/staff/sessions­
SetStaffPassword1.quizkeep.api.accounts.v1.SetStaffPasswordRequest2.quizkeep.api.accounts.v1.SetStaffPasswordResponse"2Âóô2Óä#:*"/v1/staff/sessions:setPassword
\fRefreshStaff-.quizkeep.api.accounts.v1.RefreshStaffRequest..quizkeep.api.accounts.v1.RefreshStaffResponse"*ÂóÓä:*"/v1/staff/sessions:refresh
\fSignOutStaff-.quizkeep.api.accounts.v1.SignOutStaffRequest..quizkeep.api.accounts.v1.SignOutStaffResponse",ÂóÓä:*"/v1/staff/sessions:signOut·
ChangeStaffPassword4.quizkeep.api.accounts.v1.ChangeStaffPasswordRequest5.quizkeep.api.accounts.v1.ChangeStaffPasswordResponse"3ÂóÓä&:*"!/v1/staff/sessions:changePassword2Ê
\fStaffService
CreateStaffMember2.quizkeep.api.accounts.v1.CreateStaffMemberRequest3.quizkeep.api.accounts.v1.CreateStaffMemberResponse"!ÂóÓä:*"/v1/staff/membersª
UpdateStaffMember2.quizkeep.api.accounts.v1.UpdateStaffMemberRequest3.quizkeep.api.accounts.v1.UpdateStaffMemberResponse",ÂóÓä!:*2/v1/staff/members/{staff_id}«
IssueStaffCode/.quizkeep.api.accounts.v1.IssueStaffCodeRequest0.quizkeep.api.accounts.v1.IssueStaffCodeResponse"6ÂóÓä+:*"&/v1/staff/members/{staff_id}:issueCode
ListStaffMembers1.quizkeep.api.accounts.v1.ListStaffMembersRequest2.quizkeep.api.accounts.v1.ListStaffMembersResponse"#ÂóÓä/v1/staff/members
ListAuditEntries1.quizkeep.api.accounts.v1.ListAuditEntriesRequest2.quizkeep.api.accounts.v1.ListAuditEntriesResponse" ÂóÓä/v1/staff/auditBT
com.quizkeep.api.accounts.v1B
StaffProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[bg,U]),E2=pm(T2,0),e4=Eh(T2,0),t4=Eh(T2,1),n4=class extends n2{constructor(e){super(e,{key:`quizkeep.staff`,schema:E2,subject:e=>e.member?.staffId??``,refresh:(e,t)=>e.service(e4).refreshStaff({refreshToken:t})})}async signIn(e,t){return await this.service(e4).signInStaff({email:e,password:t}),this}signOut(){return this.endSession(()=>this.service(e4).signOutStaff({}))}},r4=V(btoa(`
&quizkeep/api/accounts/v1/profile.protoquizkeep.api.accounts.v1":
\x07Profile
	player_id (	\f
name (	
erased (\b"-
BatchGetProfilesRequest

player_ids (	"O
BatchGetProfilesResponse3
\bprofiles (\v2!.quizkeep.api.accounts.v1.Profile2¶
ProfileService£
BatchGetProfiles1.quizkeep.api.accounts.v1.BatchGetProfilesRequest2.quizkeep.api.accounts.v1.BatchGetProfilesResponse"(ÂóÓä/v1/profiles:batchGetBV
com.quizkeep.api.accounts.v1B\fProfileProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[bg,U]),i4=Eh(r4,0),a4=V(btoa(`
&quizkeep/api/accounts/v1/friends.protoquizkeep.api.accounts.v1"
Friend
	player_id (	\f
name (	6
status (2&.quizkeep.api.accounts.v1.FriendStatus
online (\b
\bsince_ms (":
AddFriendRequest
	player_id (	
\vfriend_code (	"E
AddFriendResponse0
friend (\v2 .quizkeep.api.accounts.v1.Friend"(
RemoveFriendRequest
	player_id (	"
RemoveFriendResponse"s
ListFriendsRequest6
status (2&.quizkeep.api.accounts.v1.FriendStatus
	page_size (

page_token (	"a
ListFriendsResponse1
\x07friends (\v2 .quizkeep.api.accounts.v1.Friend
next_page_token (	"
StayOnlineRequest".
StayOnlineResponse
requests_waiting ("'
BlockPlayerRequest
	player_id (	"
BlockPlayerResponse")
UnblockPlayerRequest
	player_id (	"
UnblockPlayerResponse":
ListBlocksRequest
	page_size (

page_token (	"a
ListBlocksResponse2
\x07players (\v2!.quizkeep.api.accounts.v1.Profile
next_page_token (	"
ReportPlayerRequest
	player_id (	2
\x07offence (2!.quizkeep.api.accounts.v1.Offence
\bmatch_id (	
\x07comment (	")
ReportPlayerResponse
	report_id (	*|
\fFriendStatus
FRIEND_STATUS_UNSPECIFIED\0
FRIEND_STATUS_FRIENDS
FRIEND_STATUS_SENT
FRIEND_STATUS_RECEIVED*u
\x07Offence
OFFENCE_UNSPECIFIED\0
\fOFFENCE_NAME
OFFENCE_CHEATING
OFFENCE_HARASSMENT
\rOFFENCE_OTHER2ÿ\b
\rFriendService
	AddFriend*.quizkeep.api.accounts.v1.AddFriendRequest+.quizkeep.api.accounts.v1.AddFriendResponse"\x1BÂóÓä:*"\v/v1/friends
\fRemoveFriend-.quizkeep.api.accounts.v1.RemoveFriendRequest..quizkeep.api.accounts.v1.RemoveFriendResponse"$ÂóÓä*/v1/friends/{player_id}
\vListFriends,.quizkeep.api.accounts.v1.ListFriendsRequest-.quizkeep.api.accounts.v1.ListFriendsResponse"\x1BÂóÓä\r\v/v1/friends

StayOnline+.quizkeep.api.accounts.v1.StayOnlineRequest,.quizkeep.api.accounts.v1.StayOnlineResponse"&ÂóÓä\x1B:*"/v1/friends:stayOnline
\vBlockPlayer,.quizkeep.api.accounts.v1.BlockPlayerRequest-.quizkeep.api.accounts.v1.BlockPlayerResponse"ÂóÓä:*"
/v1/blocks
\rUnblockPlayer..quizkeep.api.accounts.v1.UnblockPlayerRequest/.quizkeep.api.accounts.v1.UnblockPlayerResponse"#ÂóÓä*/v1/blocks/{player_id}

ListBlocks+.quizkeep.api.accounts.v1.ListBlocksRequest,.quizkeep.api.accounts.v1.ListBlocksResponse"ÂóÓä\f
/v1/blocks
\fReportPlayer-.quizkeep.api.accounts.v1.ReportPlayerRequest..quizkeep.api.accounts.v1.ReportPlayerResponse"!ÂóÓä:*"/v1/playerReportsBV
com.quizkeep.api.accounts.v1B\fFriendsProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[bg,r4,U]),o4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.NAME=1]=`NAME`,e[e.CHEATING=2]=`CHEATING`,e[e.HARASSMENT=3]=`HARASSMENT`,e[e.OTHER=4]=`OTHER`,e}({}),s4=Eh(V(btoa(`
)quizkeep/api/accounts/v1/moderation.protoquizkeep.api.accounts.v1"
\fPlayerRecord2
\x07account (\v2!.quizkeep.api.accounts.v1.Account
last_seen_at_ms (*
ban (\v2.quizkeep.api.accounts.v1.Ban
\fopen_reports ("$
Ban
\buntil_ms (\v
why (	"Ó
\fPlayerReport
	report_id (	3
\breporter (\v2!.quizkeep.api.accounts.v1.Profile1
player (\v2!.quizkeep.api.accounts.v1.Profile
	name_then (	2
\x07offence (2!.quizkeep.api.accounts.v1.Offence
\bmatch_id (	
\x07comment\x07 (	
\rcreated_at_ms\b (
\fclosed_at_ms	 (
\fclosed_by_id
 (	
upheld\v (\b\v
why\f (	"J
FindPlayersRequest\r
query (	
	page_size (

page_token (	"g
FindPlayersResponse7
\x07players (\v2&.quizkeep.api.accounts.v1.PlayerRecord
next_page_token (	"%
GetPlayerRequest
	player_id (	"K
GetPlayerResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"2
ResetNameRequest
	player_id (	\v
why (	"K
ResetNameResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"D
BanPlayerRequest
	player_id (	
\buntil_ms (\v
why (	"K
BanPlayerResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord"0
LiftBanRequest
	player_id (	\v
why (	"I
LiftBanResponse6
player (\v2&.quizkeep.api.accounts.v1.PlayerRecord":
IssueRecoveryCodeRequest
	player_id (	\v
why (	"@
IssueRecoveryCodeResponse\f
code (	
\rexpires_at_ms ("<
ExportPlayerAccountRequest
	player_id (	\v
why (	"+
\x1BExportPlayerAccountResponse\f
json (	"4
ErasePlayerRequest
	player_id (	\v
why (	"
ErasePlayerResponse"d
ListPlayerReportsRequest
closed (\b
	player_id (	
	page_size (

page_token (	"m
ListPlayerReportsResponse7
\x07reports (\v2&.quizkeep.api.accounts.v1.PlayerReport
next_page_token (	"J
ClosePlayerReportRequest
	report_id (	
upheld (\b\v
why (	"S
ClosePlayerReportResponse6
report (\v2&.quizkeep.api.accounts.v1.PlayerReport2\r
ModerationService
\vFindPlayers,.quizkeep.api.accounts.v1.FindPlayersRequest-.quizkeep.api.accounts.v1.FindPlayersResponse"!ÂóÓä/v1/staff/players
	GetPlayer*.quizkeep.api.accounts.v1.GetPlayerRequest+.quizkeep.api.accounts.v1.GetPlayerResponse"-ÂóÓä/v1/staff/players/{player_id}
	ResetName*.quizkeep.api.accounts.v1.ResetNameRequest+.quizkeep.api.accounts.v1.ResetNameResponse"7ÂóÓä,:*"'/v1/staff/players/{player_id}:resetName
	BanPlayer*.quizkeep.api.accounts.v1.BanPlayerRequest+.quizkeep.api.accounts.v1.BanPlayerResponse"1ÂóÓä&:*"!/v1/staff/players/{player_id}:ban
\x07LiftBan(.quizkeep.api.accounts.v1.LiftBanRequest).quizkeep.api.accounts.v1.LiftBanResponse"5ÂóÓä*:*"%/v1/staff/players/{player_id}:liftBan½
IssueRecoveryCode2.quizkeep.api.accounts.v1.IssueRecoveryCodeRequest3.quizkeep.api.accounts.v1.IssueRecoveryCodeResponse"?ÂóÓä4:*"//v1/staff/players/{player_id}:issueRecoveryCode¸
ExportPlayerAccount4.quizkeep.api.accounts.v1.ExportPlayerAccountRequest5.quizkeep.api.accounts.v1.ExportPlayerAccountResponse"4ÂóÓä):*"$/v1/staff/players/{player_id}:export
\vErasePlayer,.quizkeep.api.accounts.v1.ErasePlayerRequest-.quizkeep.api.accounts.v1.ErasePlayerResponse"3ÂóÓä(:*"#/v1/staff/players/{player_id}:erase¥
ListPlayerReports2.quizkeep.api.accounts.v1.ListPlayerReportsRequest3.quizkeep.api.accounts.v1.ListPlayerReportsResponse"'ÂóÓä/v1/staff/playerReports·
ClosePlayerReport2.quizkeep.api.accounts.v1.ClosePlayerReportRequest3.quizkeep.api.accounts.v1.ClosePlayerReportResponse"9ÂóÓä.:*")/v1/staff/playerReports/{report_id}:closeBY
com.quizkeep.api.accounts.v1BModerationProtoPªQuizkeep.Api.Accounts.V1º
QKAccountsbproto3`),[bg,o2,a4,r4,U]),0),c4=Eh(V(btoa(`
#quizkeep/api/match/v1/archive.protoquizkeep.api.match.v1"ü
\fMatchSummary
\bmatch_id (	(
mode (2.quizkeep.api.game.v1.Mode

player_ids (	
\rcreated_at_ms (
\vended_at_ms (
voided (\b,
origin\x07 (2.quizkeep.api.game.v1.Origin2
\x07choices\b (\v2!.quizkeep.api.game.v1.RoomChoices":
	StoryLine
\bsequence (\r
at_ms (\f
text (	"
\x07Arrival,
answer (\v2.quizkeep.api.game.v1.Answer\f
late (\b
\bsequence (\r
at_ms (
\rround_trip_ms (
\btrace_id (	"Ì
QuestionReview,
prompt (\v2.quizkeep.api.game.v1.Prompt(
card (\v2.quizkeep.api.game.v1.Card
opened_sequence (
closed_sequence (0
\barrivals (\v2.quizkeep.api.match.v1.Arrival"\`
FindMatchesRequest
\bmatch_id (	
	player_id (	
	page_size (

page_token (	"d
FindMatchesResponse4
\x07matches (\v2#.quizkeep.api.match.v1.MatchSummary
next_page_token (	"X
ReviewMatchRequest
\bmatch_id (	
seat (H\0
\fplayer_names (	B\x07
_seat"°
ReviewMatchResponse2
match (\v2#.quizkeep.api.match.v1.MatchSummary\r
fault (	
\blog_hash (\f
\rdecided_again (\b-
\x07updates (\v2.quizkeep.api.game.v1.Update/
story (\v2 .quizkeep.api.match.v1.StoryLine8
	questions\x07 (\v2%.quizkeep.api.match.v1.QuestionReview
\vgrafana_url\b (	"1
VoidMatchRequest
\bmatch_id (	\v
why (	"G
VoidMatchResponse2
match (\v2#.quizkeep.api.match.v1.MatchSummary2Ì
ArchiveService
\vFindMatches).quizkeep.api.match.v1.FindMatchesRequest*.quizkeep.api.match.v1.FindMatchesResponse""ÂóÓä/v1/staff/matches
\vReviewMatch).quizkeep.api.match.v1.ReviewMatchRequest*.quizkeep.api.match.v1.ReviewMatchResponse"4ÂóÓä%#/v1/staff/matches/{match_id}/review
	VoidMatch'.quizkeep.api.match.v1.VoidMatchRequest(.quizkeep.api.match.v1.VoidMatchResponse"1ÂóÓä&:*"!/v1/staff/matches/{match_id}:voidBM
com.quizkeep.api.match.v1B\fArchiveProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[bg,U,mg,ug,s2,gg,l2]),0),l4=V(btoa(`
#quizkeep/api/match/v1/dispute.protoquizkeep.api.match.v1"^
\x07Redress
\rlife_refunded (\b\r
coins (
\fmatch_voided (\b
question_mended (\b"Â
\x07Dispute

dispute_id (	
\bmatch_id (	
	prompt_id (
\rquestion_text (	3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	
\fopened_at_ms\x07 (4
status\b (2$.quizkeep.api.match.v1.DisputeStatus\r
reply	 (	/
\x07redress
 (\v2.quizkeep.api.match.v1.Redress
\rsettled_at_ms\v ("
OpenDisputeRequest
\bmatch_id (	
	prompt_id (3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	"F
OpenDisputeResponse/
\x07dispute (\v2.quizkeep.api.match.v1.Dispute"N
ListDisputesRequest
\bmatch_id (	
	page_size (

page_token (	"a
ListDisputesResponse0
\bdisputes (\v2.quizkeep.api.match.v1.Dispute
next_page_token (	*²
	Grievance
GRIEVANCE_UNSPECIFIED\0
GRIEVANCE_TIMING
GRIEVANCE_CONNECTION
GRIEVANCE_QUESTION
GRIEVANCE_CHEATING
GRIEVANCE_REWARDS
GRIEVANCE_OTHER*
\rDisputeStatus
DISPUTE_STATUS_UNSPECIFIED\0
DISPUTE_STATUS_OPEN
DISPUTE_STATUS_UPHELD
DISPUTE_STATUS_DISMISSED2¡
DisputeService
\vOpenDispute).quizkeep.api.match.v1.OpenDisputeRequest*.quizkeep.api.match.v1.OpenDisputeResponse" ÂóôÓä:*"\f/v1/disputes
\fListDisputes*.quizkeep.api.match.v1.ListDisputesRequest+.quizkeep.api.match.v1.ListDisputesResponse"ÂóÓä\f/v1/disputesBM
com.quizkeep.api.match.v1B\fDisputeProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[bg,U]),u4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.TIMING=1]=`TIMING`,e[e.CONNECTION=2]=`CONNECTION`,e[e.QUESTION=3]=`QUESTION`,e[e.CHEATING=4]=`CHEATING`,e[e.REWARDS=5]=`REWARDS`,e[e.OTHER=6]=`OTHER`,e}({}),d4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.UPHELD=2]=`UPHELD`,e[e.DISMISSED=3]=`DISMISSED`,e}({}),f4=V(btoa(`
#quizkeep/api/match/v1/finding.protoquizkeep.api.match.v1"Ê
\x07Finding0
kind (2".quizkeep.api.match.v1.FindingKind\f
text (	
\bsequence (
	prompt_id (
seat (H\0
amount (
at_disputed_question\x07 (\b
\brival_id\b (	B\x07
_seat*
\vFindingKind
FINDING_KIND_UNSPECIFIED\0
FINDING_KIND_LATE_ANSWER
FINDING_KIND_TIE_BY_TIME 
FINDING_KIND_LOST_CONNECTION
FINDING_KIND_OUTAGE#
FINDING_KIND_QUESTION_CORRECTED"
FINDING_KIND_QUESTION_REPORTED
FINDING_KIND_TOO_FAST\x07
FINDING_KIND_LAG_OVER_CAP\b
FINDING_KIND_ABORTED	
\x1BFINDING_KIND_ANSWER_IN_TIME

FINDING_KIND_NO_ANSWER\v
FINDING_KIND_UNCHECKED\fBM
com.quizkeep.api.match.v1B\fFindingProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`)),p4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.LATE_ANSWER=1]=`LATE_ANSWER`,e[e.TIE_BY_TIME=2]=`TIE_BY_TIME`,e[e.LOST_CONNECTION=3]=`LOST_CONNECTION`,e[e.OUTAGE=4]=`OUTAGE`,e[e.QUESTION_CORRECTED=5]=`QUESTION_CORRECTED`,e[e.QUESTION_REPORTED=6]=`QUESTION_REPORTED`,e[e.TOO_FAST=7]=`TOO_FAST`,e[e.LAG_OVER_CAP=8]=`LAG_OVER_CAP`,e[e.ABORTED=9]=`ABORTED`,e[e.ANSWER_IN_TIME=10]=`ANSWER_IN_TIME`,e[e.NO_ANSWER=11]=`NO_ANSWER`,e[e.UNCHECKED=12]=`UNCHECKED`,e}({}),m4=V(btoa(`
'quizkeep/api/questions/v1/reports.protoquizkeep.api.questions.v1"
ReportQuestionRequest
\vquestion_id (	
\bmatch_id (	7
	complaint (2$.quizkeep.api.questions.v1.Complaint
\x07comment (	"
ReportQuestionResponse*¢
	Complaint
COMPLAINT_UNSPECIFIED\0
COMPLAINT_WRONG_ANSWER
COMPLAINT_UNCLEAR
COMPLAINT_BAD_WORDING
COMPLAINT_OFFENSIVE
COMPLAINT_OTHER2Ã
QuestionReportService©
ReportQuestion0.quizkeep.api.questions.v1.ReportQuestionRequest1.quizkeep.api.questions.v1.ReportQuestionResponse"2ÂóÓä':*""/v1/questions/{question_id}:reportBY
com.quizkeep.api.questions.v1B\fReportsProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[bg,U]),h4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.WRONG_ANSWER=1]=`WRONG_ANSWER`,e[e.UNCLEAR=2]=`UNCLEAR`,e[e.BAD_WORDING=3]=`BAD_WORDING`,e[e.OFFENSIVE=4]=`OFFENSIVE`,e[e.OTHER=5]=`OTHER`,e}({}),g4=V(btoa(`
(quizkeep/api/questions/v1/question.protoquizkeep.api.questions.v1"¾
QuestionContentJ
\bwordings (\v28.quizkeep.api.questions.v1.QuestionContent.WordingsEntry
\fright_option (H\0
\fright_number (H\0
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty
\btemplate (	N
\rWordingsEntry\v
key (	,
value (\v2.quizkeep.api.game.v1.Wording:8B
key"
\fBankQuestion
\vquestion_id (	
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent
\x07retired (\b=
measured_difficulty (2 .quizkeep.api.game.v1.Difficulty
\x07answers (\r
votes\x07 (
\fopen_reports\b (
	import_id	 (	"¦
QuestionVersion
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent
\bstaff_id (	\v
why (	
\rcreated_at_ms (
\x07reports ("
QuestionReport
\x07version (7
	complaint (2$.quizkeep.api.questions.v1.Complaint
\x07comment (	
reported_at_ms ("
Import
	import_id (	
source (	
\bstaff_id (	
imported_at_ms (\r
added (
	corrected (
\x07retired\x07 (\bBZ
com.quizkeep.api.questions.v1B\rQuestionProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[mg,m4]),_4=V(btoa(`
#quizkeep/api/match/v1/verdict.protoquizkeep.api.match.v1"ð
Ruling\r
reply (	\v
why (	
\vrefund_life (\b\r
coins (

void_match (\b
retire_question (\bH\0=
correct_question\x07 (\v2!.quizkeep.api.match.v1.CorrectionH\0,
ban\b (\v2.quizkeep.api.match.v1.BanOrderB

\bquestion"Z

Correction
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent"+
\bBanOrder
	player_id (	\f
days ("¸
Remedy/
kind (2!.quizkeep.api.match.v1.RemedyKind
	player_id (	
\bmatch_id (	
\vquestion_id (	3
status (2#.quizkeep.api.match.v1.RemedyStatus
remark (	"Ç
\x07Verdict

verdict_id (	
\bstaff_id (	-
ruling (\v2.quizkeep.api.match.v1.Ruling
\bcase_ids (	/
\bremedies (\v2.quizkeep.api.match.v1.Remedy
\x07caveats (	
\vgiven_at_ms\x07 ("
PreviewVerdictRequest
\x07case_id (	H\0
\vquestion_id (	H\0
	outage_id (	H\0-
ruling (\v2.quizkeep.api.match.v1.RulingB\x07
cases"I
PreviewVerdictResponse/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict"(
GiveVerdictRequest

verdict_id (	"F
GiveVerdictResponse/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict*×

RemedyKind\x1B
REMEDY_KIND_UNSPECIFIED\0\x1B
REMEDY_KIND_REFUND_LIFE\x1B
REMEDY_KIND_GRANT_COINS
REMEDY_KIND_VOID_MATCH
\x1BREMEDY_KIND_RETIRE_QUESTION 
REMEDY_KIND_CORRECT_QUESTION
REMEDY_KIND_BAN*{
\fRemedyStatus
REMEDY_STATUS_UNSPECIFIED\0
REMEDY_STATUS_PENDING
REMEDY_STATUS_DONE
REMEDY_STATUS_REFUSED2É
VerdictService
PreviewVerdict,.quizkeep.api.match.v1.PreviewVerdictRequest-.quizkeep.api.match.v1.PreviewVerdictResponse"*ÂóÓä:*"/v1/staff/verdicts:preview
\vGiveVerdict).quizkeep.api.match.v1.GiveVerdictRequest*.quizkeep.api.match.v1.GiveVerdictResponse"4ÂóÓä):*"$/v1/staff/verdicts/{verdict_id}:giveBM
com.quizkeep.api.match.v1B\fVerdictProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[bg,U,g4]),v4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.REFUND_LIFE=1]=`REFUND_LIFE`,e[e.GRANT_COINS=2]=`GRANT_COINS`,e[e.VOID_MATCH=3]=`VOID_MATCH`,e[e.RETIRE_QUESTION=4]=`RETIRE_QUESTION`,e[e.CORRECT_QUESTION=5]=`CORRECT_QUESTION`,e[e.BAN=6]=`BAN`,e}({}),y4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.PENDING=1]=`PENDING`,e[e.DONE=2]=`DONE`,e[e.REFUSED=3]=`REFUSED`,e}({}),b4=Eh(_4,0),x4=V(btoa(`
 quizkeep/api/match/v1/case.protoquizkeep.api.match.v1"ï
Case/
\x07dispute (\v2.quizkeep.api.match.v1.Dispute
	player_id (	\f
seat (
\fopened_by_id (	
\vassignee_id (	
\bexamined (\b0
\bfindings\x07 (\v2.quizkeep.api.match.v1.Finding
\vquestion_id\b (	
	outage_id	 (	"5
Note
\bstaff_id (	\f
text (	\r
at_ms ("
	CaseGroup
\vquestion_id (	H\0
	outage_id (	H\0

open_cases (
\rquestion_text (	
\foutage_at_ms (B\x07
about"
OpenCaseRequest
	player_id (	
\bmatch_id (	
	prompt_id (3
	grievance (2 .quizkeep.api.match.v1.Grievance
\x07comment (	\v
why (	"=
OpenCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case"Ì
ListCasesRequest/
shelf (2 .quizkeep.api.match.v1.CaseShelf
	player_id (	
\bmatch_id (	
\vassignee_id (	
\vquestion_id (	
	outage_id (	
	page_size\x07 (

page_token\b (	"X
ListCasesResponse*
cases (\v2\x1B.quizkeep.api.match.v1.Case
next_page_token (	"
ListCaseGroupsRequest"J
ListCaseGroupsResponse0
groups (\v2 .quizkeep.api.match.v1.CaseGroup"!
GetCaseRequest
\x07case_id (	"
GetCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case*
notes (\v2\x1B.quizkeep.api.match.v1.Note/
\x07verdict (\v2.quizkeep.api.match.v1.Verdict"9
AssignCaseRequest
\x07case_id (	
\vassignee_id (	"?
AssignCaseResponse)
case (\v2\x1B.quizkeep.api.match.v1.Case"C
AddNoteRequest
\x07case_id (	

request_id (	\f
text (	"<
AddNoteResponse)
note (\v2\x1B.quizkeep.api.match.v1.Note*h
	CaseShelf
CASE_SHELF_UNSPECIFIED\0
CASE_SHELF_OPEN
CASE_SHELF_SETTLED
CASE_SHELF_ALL2Ê
\vCaseService|
\bOpenCase&.quizkeep.api.match.v1.OpenCaseRequest'.quizkeep.api.match.v1.OpenCaseResponse"ÂóÓä:*"/v1/staff/cases
	ListCases'.quizkeep.api.match.v1.ListCasesRequest(.quizkeep.api.match.v1.ListCasesResponse"ÂóÓä/v1/staff/cases
ListCaseGroups,.quizkeep.api.match.v1.ListCaseGroupsRequest-.quizkeep.api.match.v1.ListCaseGroupsResponse"$ÂóÓä/v1/staff/caseGroups
\x07GetCase%.quizkeep.api.match.v1.GetCaseRequest&.quizkeep.api.match.v1.GetCaseResponse")ÂóÓä\x1B/v1/staff/cases/{case_id}

AssignCase(.quizkeep.api.match.v1.AssignCaseRequest).quizkeep.api.match.v1.AssignCaseResponse"0ÂóÓä%:*" /v1/staff/cases/{case_id}:assign
\x07AddNote%.quizkeep.api.match.v1.AddNoteRequest&.quizkeep.api.match.v1.AddNoteResponse"/ÂóÓä$:*"/v1/staff/cases/{case_id}/notesBJ
com.quizkeep.api.match.v1B	CaseProtoPªQuizkeep.Api.Match.V1º\x07QKMatchbproto3`),[bg,U,l4,f4,_4]),S4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.OPEN=1]=`OPEN`,e[e.SETTLED=2]=`SETTLED`,e[e.ALL=3]=`ALL`,e}({}),C4=Eh(x4,0),w4=V(btoa(`
(quizkeep/api/progression/v1/ledger.proto\x1Bquizkeep.api.progression.v1"­
\vLedgerEntry
\bentry_id (1
asset (2".quizkeep.api.progression.v1.Asset\r
scope (	
amount (
\x07balance (1
cause (2".quizkeep.api.progression.v1.Cause
detail\x07 (	B
names\b (\v23.quizkeep.api.progression.v1.LedgerEntry.NamesEntry
\bmatch_id	 (	\r
at_ms
 (
\bstaff_id\v (	\v
why\f (	4
\breverses\r (2".quizkeep.api.progression.v1.Cause,

NamesEntry\v
key (	\r
value (	:8*½
Asset
ASSET_UNSPECIFIED\0
\vASSET_LIVES
\vASSET_STOCK\f
\bASSET_XP
\vASSET_COINS
\vASSET_STARS
\fASSET_SKULLS
\fASSET_RATING\x07
ASSET_WEEK_POINTS\b
\fASSET_CASTLE	*³
Cause
CAUSE_UNSPECIFIED\0
CAUSE_STOCK_SET
CAUSE_DAY_REFILL
CAUSE_TIMED_REFILL
CAUSE_MATCH_STARTED
CAUSE_MATCH_FINISHED
CAUSE_RIGHT_ANSWERS
\vCAUSE_PLACE\x07
CAUSE_FIRST_MATCH\b
\fCAUSE_HALVED	
CAUSE_FIRST_WIN

\vCAUSE_QUEST\v
CAUSE_ACHIEVEMENT\f
\vCAUSE_LEVEL\r
CAUSE_FINAL_TIE
\vCAUSE_CHEST
CAUSE_PURCHASE
CAUSE_MATCH_ABORTED
CAUSE_MATCH_VOIDED
\rCAUSE_SUPPORTB^
com.quizkeep.api.progression.v1B\vLedgerProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`)),T4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.LIVES=1]=`LIVES`,e[e.STOCK=2]=`STOCK`,e[e.XP=3]=`XP`,e[e.COINS=4]=`COINS`,e[e.STARS=5]=`STARS`,e[e.SKULLS=6]=`SKULLS`,e[e.RATING=7]=`RATING`,e[e.WEEK_POINTS=8]=`WEEK_POINTS`,e[e.CASTLE=9]=`CASTLE`,e}({}),E4=function(e){return e[e.UNSPECIFIED=0]=`UNSPECIFIED`,e[e.STOCK_SET=1]=`STOCK_SET`,e[e.DAY_REFILL=2]=`DAY_REFILL`,e[e.TIMED_REFILL=3]=`TIMED_REFILL`,e[e.MATCH_STARTED=4]=`MATCH_STARTED`,e[e.MATCH_FINISHED=5]=`MATCH_FINISHED`,e[e.RIGHT_ANSWERS=6]=`RIGHT_ANSWERS`,e[e.PLACE=7]=`PLACE`,e[e.FIRST_MATCH=8]=`FIRST_MATCH`,e[e.HALVED=9]=`HALVED`,e[e.FIRST_WIN=10]=`FIRST_WIN`,e[e.QUEST=11]=`QUEST`,e[e.ACHIEVEMENT=12]=`ACHIEVEMENT`,e[e.LEVEL=13]=`LEVEL`,e[e.FINAL_TIE=14]=`FINAL_TIE`,e[e.CHEST=15]=`CHEST`,e[e.PURCHASE=16]=`PURCHASE`,e[e.MATCH_ABORTED=17]=`MATCH_ABORTED`,e[e.MATCH_VOIDED=18]=`MATCH_VOIDED`,e[e.SUPPORT=19]=`SUPPORT`,e}({}),e3=V(btoa(`
*quizkeep/api/progression/v1/progress.proto\x1Bquizkeep.api.progression.v1"L
Lives\r
count (\r
stock (

full_at_ms (
	unlimited (\b"S
Rating(
mode (2.quizkeep.api.game.v1.Mode
rating (
\x07matches ("ö
\bProgress
	player_id (	1
lives (\v2".quizkeep.api.progression.v1.Lives

xp (\r
level (
\blevel_xp (
\rnext_level_xp (\r
coins\x07 (\r
stars\b (
skulls	 (
	castle_id
 (	4
\x07ratings\v (\v2#.quizkeep.api.progression.v1.Rating
matches_played\f (\f
wins\r (
\vchest_ready (\b
day_ends_at_ms (
server_time_ms ("¡
Totals
matches_played (
\fmatches_left (\f
wins (
points (
	questions (
\rright_answers (
\rexact_answers\x07 (
\vlands_taken\b (
lands_defended	 (
\rtowers_felled
 (
\rcastles_taken\v (
towers_repaired\f (
tie_breaks_won\r ("o
ModeStatistics(
mode (2.quizkeep.api.game.v1.Mode3
totals (\v2#.quizkeep.api.progression.v1.Totals"P
CategoryStatistics
\bcategory (	
	questions (
\rright_answers ("
GetProgressRequest"N
GetProgressResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"
GetStatisticsRequest"Í
GetStatisticsResponse3
totals (\v2#.quizkeep.api.progression.v1.Totals:
modes (\v2+.quizkeep.api.progression.v1.ModeStatisticsC

categories (\v2/.quizkeep.api.progression.v1.CategoryStatistics";
ListEntriesRequest
	page_size (

page_token (	"i
ListEntriesResponse9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry
next_page_token (	2Ü
ProgressService
\vGetProgress/.quizkeep.api.progression.v1.GetProgressRequest0.quizkeep.api.progression.v1.GetProgressResponse"ÂóÓä\f/v1/progress
\rGetStatistics1.quizkeep.api.progression.v1.GetStatisticsRequest2.quizkeep.api.progression.v1.GetStatisticsResponse"'ÂóÓä/v1/progress/statistics
\vListEntries/.quizkeep.api.progression.v1.ListEntriesRequest0.quizkeep.api.progression.v1.ListEntriesResponse"#ÂóÓä/v1/progress/ledgerB\`
com.quizkeep.api.progression.v1B\rProgressProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[bg,U,gg,w4]),t3=Eh(V(btoa(`
'quizkeep/api/progression/v1/staff.proto\x1Bquizkeep.api.progression.v1"-
GetPlayerProgressRequest
	player_id (	"T
GetPlayerProgressResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"f
ListPlayerEntriesRequest
	player_id (	
	page_size (

page_token (	
\bmatch_id (	"o
ListPlayerEntriesResponse9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry
next_page_token (	"T
ListPlayerMatchesRequest
	player_id (	
	page_size (

page_token (	"o
ListPlayerMatchesResponse9
\x07matches (\v2(.quizkeep.api.progression.v1.PlayedMatch
next_page_token (	"Y
RefundLifeRequest
	player_id (	

request_id (	\v
why (	
\bmatch_id (	"\\
RefundLifeResponse\r
lives (7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"h
GrantCoinsRequest
	player_id (	

request_id (	\v
why (	\r
coins (
\bmatch_id (	"M
GrantCoinsResponse7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress"%
GetLogHashRequest
\bmatch_id (	"&
GetLogHashResponse
\blog_hash (\f";
CheckLedgerRequest
	page_size (

page_token (	"1
\vDiscrepancy
	player_id (	
\x07problem (	"
CheckLedgerResponse
\x07players (
\x07entries (?
\rdiscrepancies (\v2(.quizkeep.api.progression.v1.Discrepancy
next_page_token (	2Ý	
\rLedgerService»
GetPlayerProgress5.quizkeep.api.progression.v1.GetPlayerProgressRequest6.quizkeep.api.progression.v1.GetPlayerProgressResponse"7ÂóÓä(&/v1/staff/players/{player_id}/progress¹
ListPlayerEntries5.quizkeep.api.progression.v1.ListPlayerEntriesRequest6.quizkeep.api.progression.v1.ListPlayerEntriesResponse"5ÂóÓä&$/v1/staff/players/{player_id}/ledgerº
ListPlayerMatches5.quizkeep.api.progression.v1.ListPlayerMatchesRequest6.quizkeep.api.progression.v1.ListPlayerMatchesResponse"6ÂóÓä'%/v1/staff/players/{player_id}/history§

RefundLife..quizkeep.api.progression.v1.RefundLifeRequest/.quizkeep.api.progression.v1.RefundLifeResponse"8ÂóÓä-:*"(/v1/staff/players/{player_id}:refundLife§

GrantCoins..quizkeep.api.progression.v1.GrantCoinsRequest/.quizkeep.api.progression.v1.GrantCoinsResponse"8ÂóÓä-:*"(/v1/staff/players/{player_id}:grantCoins¤

GetLogHash..quizkeep.api.progression.v1.GetLogHashRequest/.quizkeep.api.progression.v1.GetLogHashResponse"5ÂóÓä&$/v1/staff/matches/{match_id}/logHash
\vCheckLedger/.quizkeep.api.progression.v1.CheckLedgerRequest0.quizkeep.api.progression.v1.CheckLedgerResponse"'ÂóÓä/v1/staff/ledger:checkB]
com.quizkeep.api.progression.v1B
StaffProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[bg,U,V(btoa(`
)quizkeep/api/progression/v1/history.proto\x1Bquizkeep.api.progression.v1"ÿ
\vPlayedMatch
\bmatch_id (	(
mode (2.quizkeep.api.game.v1.Mode,
origin (2.quizkeep.api.game.v1.Origin:
\x07outcome (2).quizkeep.api.progression.v1.MatchOutcome
\vended_at_ms (\r
place (\r
score\x07 (1
	standings\b (\v2.quizkeep.api.game.v1.Standing

xp	 (\r
coins
 (
\rrating_change\v (2
\x07choices\f (\v2!.quizkeep.api.game.v1.RoomChoices";
ListMatchesRequest
	page_size (

page_token (	"i
ListMatchesResponse9
\x07matches (\v2(.quizkeep.api.progression.v1.PlayedMatch
next_page_token (	"(
WatchEarningsRequest
\bmatch_id (	"Ä
WatchEarningsResponse7
match (\v2(.quizkeep.api.progression.v1.PlayedMatch9
\x07entries (\v2(.quizkeep.api.progression.v1.LedgerEntry7
\bprogress (\v2%.quizkeep.api.progression.v1.Progress*
\fMatchOutcome
MATCH_OUTCOME_UNSPECIFIED\0
MATCH_OUTCOME_PENDING
MATCH_OUTCOME_FINISHED
MATCH_OUTCOME_ABORTED
MATCH_OUTCOME_VOIDED2Ï
HistoryService
\vListMatches/.quizkeep.api.progression.v1.ListMatchesRequest0.quizkeep.api.progression.v1.ListMatchesResponse"\x1BÂóÓä\r\v/v1/history¬
\rWatchEarnings1.quizkeep.api.progression.v1.WatchEarningsRequest2.quizkeep.api.progression.v1.WatchEarningsResponse"2ÂóÓä'%/v1/history/{match_id}/earnings:watch0B_
com.quizkeep.api.progression.v1B\fHistoryProtoPª\x1BQuizkeep.Api.Progression.V1º\rQKProgressionbproto3`),[bg,U,s2,gg,w4,e3]),w4,e3]),0),n3=Eh(V(btoa(`
$quizkeep/api/questions/v1/bank.protoquizkeep.api.questions.v1"·
QuestionFilter\f
text (	
\blanguage (	
missing_language (	
\bcategory (	5
kind (2'.quizkeep.api.questions.v1.QuestionKind
	import_id (	
\x07retired\x07 (\b"
\rQuestionCount
\blanguage (	
\bcategory (	4

difficulty (2 .quizkeep.api.game.v1.Difficulty
choice (
\x07numeric ("
GetBankStatsRequest"P
GetBankStatsResponse8
counts (\v2(.quizkeep.api.questions.v1.QuestionCount"x
FindQuestionsRequest9
filter (\v2).quizkeep.api.questions.v1.QuestionFilter
	page_size (

page_token (	"l
FindQuestionsResponse:
	questions (\v2'.quizkeep.api.questions.v1.BankQuestion
next_page_token (	")
GetQuestionRequest
\vquestion_id (	"Ê
GetQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion<
\bversions (\v2*.quizkeep.api.questions.v1.QuestionVersion:
\x07reports (\v2).quizkeep.api.questions.v1.QuestionReport"^
AddQuestionRequest;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent\v
why (	"P
AddQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"
CorrectQuestionRequest
\vquestion_id (	
\x07version (;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent\v
why (	"T
CorrectQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"9
RetireQuestionRequest
\vquestion_id (	\v
why (	"S
RetireQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion":
RestoreQuestionRequest
\vquestion_id (	\v
why (	"T
RestoreQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"v
\x07Suspect9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion
favoured_option (H\0B
_favoured_option"<
ListSuspectsRequest
	page_size (

page_token (	"e
ListSuspectsResponse4
\bsuspects (\v2".quizkeep.api.questions.v1.Suspect
next_page_token (	":
ApproveQuestionRequest
\vquestion_id (	\v
why (	"T
ApproveQuestionResponse9
\bquestion (\v2'.quizkeep.api.questions.v1.BankQuestion"S
ExportQuestionsRequest9
filter (\v2).quizkeep.api.questions.v1.QuestionFilter"U
ExportQuestionsResponse:
	questions (\v2'.quizkeep.api.questions.v1.BankQuestion"N
\vImportStart
source (	
	questions (
\x07dry_run (\b\v
why (	"s
ImportedQuestion\r
where (	
\vquestion_id (	;
\x07content (\v2*.quizkeep.api.questions.v1.QuestionContent"0
SkippedQuestion\r
where (	
reason (	"
ImportQuestionsRequest5
start (\v2&.quizkeep.api.questions.v1.ImportStart>
	questions (\v2+.quizkeep.api.questions.v1.ImportedQuestion"ª
ImportQuestionsResponse\f
done (
	unchanged (;
\x07skipped (\v2*.quizkeep.api.questions.v1.SkippedQuestion1
result (\v2!.quizkeep.api.questions.v1.Import";
ListImportsRequest
	page_size (

page_token (	"b
ListImportsResponse2
\x07imports (\v2!.quizkeep.api.questions.v1.Import
next_page_token (	"5
RetireImportRequest
	import_id (	\v
why (	"'
RetireImportResponse
\x07retired (*b
\fQuestionKind
QUESTION_KIND_UNSPECIFIED\0
QUESTION_KIND_CHOICE
QUESTION_KIND_NUMERIC2Û
\vBankService
\fGetBankStats..quizkeep.api.questions.v1.GetBankStatsRequest/.quizkeep.api.questions.v1.GetBankStatsResponse"&ÂóÓä/v1/staff/bank/stats
\rFindQuestions/.quizkeep.api.questions.v1.FindQuestionsRequest0.quizkeep.api.questions.v1.FindQuestionsResponse"(ÂóÓä/v1/staff/bank/questions¥
\vGetQuestion-.quizkeep.api.questions.v1.GetQuestionRequest..quizkeep.api.questions.v1.GetQuestionResponse"7ÂóÓä(&/v1/staff/bank/questions/{question_id}
\vAddQuestion-.quizkeep.api.questions.v1.AddQuestionRequest..quizkeep.api.questions.v1.AddQuestionResponse"(ÂóÓä:*"/v1/staff/bank/questions¸
CorrectQuestion1.quizkeep.api.questions.v1.CorrectQuestionRequest2.quizkeep.api.questions.v1.CorrectQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:correct´
RetireQuestion0.quizkeep.api.questions.v1.RetireQuestionRequest1.quizkeep.api.questions.v1.RetireQuestionResponse"=ÂóÓä2:*"-/v1/staff/bank/questions/{question_id}:retire¸
RestoreQuestion1.quizkeep.api.questions.v1.RestoreQuestionRequest2.quizkeep.api.questions.v1.RestoreQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:restore
\fListSuspects..quizkeep.api.questions.v1.ListSuspectsRequest/.quizkeep.api.questions.v1.ListSuspectsResponse"'ÂóÓä/v1/staff/bank/suspects¸
ApproveQuestion1.quizkeep.api.questions.v1.ApproveQuestionRequest2.quizkeep.api.questions.v1.ApproveQuestionResponse">ÂóÓä3:*"./v1/staff/bank/questions/{question_id}:approve
ExportQuestions1.quizkeep.api.questions.v1.ExportQuestionsRequest2.quizkeep.api.questions.v1.ExportQuestionsResponse"\bÂó0
ImportQuestions1.quizkeep.api.questions.v1.ImportQuestionsRequest2.quizkeep.api.questions.v1.ImportQuestionsResponse"Âó(0
\vListImports-.quizkeep.api.questions.v1.ListImportsRequest..quizkeep.api.questions.v1.ListImportsResponse"&ÂóÓä/v1/staff/bank/importsª
\fRetireImport..quizkeep.api.questions.v1.RetireImportRequest/.quizkeep.api.questions.v1.RetireImportResponse"9ÂóÓä.:*")/v1/staff/bank/imports/{import_id}:retireBV
com.quizkeep.api.questions.v1B	BankProtoPªQuizkeep.Api.Questions.V1º\vQKQuestionsbproto3`),[bg,U,mg,g4]),0),r3=new n4({url:location.origin,store:localStorage,patienceMs:1e4}),i3=So(r3.session?.member);r3.onSession(e=>{eo.clear(),i3.value=e?.member});var q={archive:r3.service(c4),bank:r3.service(n3),cases:r3.service(C4),ledger:r3.service(t3),moderation:r3.service(s4),sessions:r3.service(e4),staff:r3.service(t4),verdicts:r3.service(b4)};function a3(...e){return!!i3.value?.roles.some(t=>t===W.ADMINISTRATOR||e.includes(t))}var o3=[`Adlm`,`Arab`,`Hebr`,`Nkoo`,`Rohg`,`Syrc`,`Thaa`],s3=so.languages.map(({tag:e})=>e),c3=e=>e.toLowerCase().replace(/-.*/,``);function l3(e,t=s3){let n=t.filter(t=>c3(t)===c3(e)),r=e=>n.find(t=>t.toLowerCase()===e);return r(e.toLowerCase())??r(c3(e))??n[0]}var u3=navigator.languages.map(e=>l3(e)).find(Boolean)??so.fallbackLanguage;function d3(e,t={}){let n=Object.keys(t).sort(),r=l3(e,n)??l3(so.fallbackLanguage,n)??n[0];return r===void 0?void 0:t[r]}var f3=new Intl.DateTimeFormat(`en-GB`,{dateStyle:`medium`,timeStyle:`short`}),p3=new Intl.RelativeTimeFormat(`en`),m3=new Intl.DisplayNames(`en`,{type:`language`}),h3=[[`day`,864e5],[`hour`,36e5],[`minute`,6e4]],g3={TRY_AGAIN:`The server is not answering. Try again in a moment.`,NOT_ALLOWED:`Your role does not allow this. Ask an administrator.`,MATCH_LIVE:`The match is still being played. Nobody can look into it until it ends.`},_3=e=>f3.format(Number(e)),v3=e=>`${(e/1e3).toFixed(3)} s`,y3=e=>e>0?`+${e}`:String(e).replace(`-`,`−`),b3=(e,t,n=`${t}s`)=>`${e} ${e===1?t:n}`,x3=e=>e.slice(0,8),S3=e=>/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(e),C3=e=>e.charAt(0).toUpperCase()+e.slice(1);function J(e,t){return C3((e[t]??`unknown`).toLowerCase().replaceAll(`_`,` `))}function w3(e){try{return m3.of(e)??e}catch{return e}}var T3=e=>d3(u3,e);function E3(e){if(!(e instanceof py))return`Something went wrong. Reload the page, and try again.`;let t=e.message.replace(/`(?:\w+\.)*(\w+)`/g,(e,t)=>t.replaceAll(`_`,` `));return g3[e.reasonName]??C3(t)}var Y=(...e)=>`#/${e.map(encodeURIComponent).join(`/`)}`,e6=(...e)=>Ta(Y(...e));function X({title:e,about:t,children:n}){let r=ct(null);return ot(()=>{document.title=`${e} · ${so.name} console`,r.current?.focus()},[e]),D(`div`,{class:`heading`,children:[D(`div`,{children:[D(`h1`,{ref:r,tabIndex:-1,children:D(`bdi`,{children:e})}),t&&D(`p`,{class:`about`,children:t})]}),D(`div`,{class:`buttons`,children:n})]})}function Z({title:e,children:t}){let n=dt();return D(`section`,{class:`card`,"aria-labelledby":n,children:[D(`h2`,{id:n,children:e}),t]})}function Q({tone:e=`plain`,children:t}){return D(`span`,{class:`badge ${e}`,children:t})}function t6({current:e,tabs:t}){return D(`nav`,{class:`tabs`,"aria-label":`Lists`,children:Object.entries(t).map(([t,n])=>D(`a`,{href:n,"aria-current":t===e?`page`:void 0,children:t}))})}function n6({ms:e}){return D(`time`,{dateTime:new Date(Number(e)).toISOString(),title:_3(e),children:function(e){let t=Date.now()-Number(e),n=h3.find(([,e])=>t>=e);return n?p3.format(-Math.floor(t/n[1]),n[0]):`just now`}(e)})}function r6({of:e}){return D(`dl`,{class:`facts`,children:Object.entries(e).map(([e,t])=>D(`div`,{children:[D(`dt`,{children:e}),D(`dd`,{children:t})]}))})}function i6(){let[e,t]=E({}),n=n=>{e.busy||(t({busy:!0}),Promise.resolve().then(n).then(()=>t({}),e=>t({error:e})))};return{...e,run:n}}function a6(e){let{run:t,...n}=i6(),r=n=>{n.preventDefault();let r=n.currentTarget,i=new FormData(r);t(()=>e(e=>String(i.get(e)??``),r))};return{...n,submit:r}}function o6({error:e}){return e?D(`p`,{class:`notice bad`,role:`alert`,children:E3(e)}):null}function s6({action:e,children:t}){let{run:n,error:r,busy:i}=i6();return D(x,{children:[D(`button`,{type:`button`,"aria-disabled":i,onClick:()=>n(e),children:t}),D(o6,{error:r})]})}function c6({submitLabel:e,action:t,cancel:n,hidden:r,children:i}){let{submit:a,error:o,busy:s}=a6(t);return D(`form`,{hidden:r,onSubmit:a,children:[i,D(o6,{error:o}),D(`div`,{class:`buttons`,children:[D(`button`,{class:`primary`,"aria-disabled":s,children:e}),n&&D(`button`,{type:`button`,onClick:n.action,children:n.label})]})]})}function $({label:e,hint:t,children:n}){return D(`label`,{class:`field`,children:[D(`span`,{children:e}),t&&D(`small`,{children:t}),n]})}function l6(){return D($,{label:`Reason`,hint:`For the audit trail. Players never see it.`,children:D(`input`,{name:`why`,required:!0,maxLength:500,autocomplete:`off`})})}function u6({label:e,explanation:t,action:n,onDone:r,children:i}){let[a,o]=E(!1),s=ct(null),c=dt();st(()=>s.current?.showModal(),[a]);let l=()=>s.current?.close();return D(x,{children:[D(`button`,{onClick:()=>o(!0),children:[e,`…`]}),a&&D(`dialog`,{ref:s,"aria-labelledby":c,onClose:()=>o(!1),children:[D(`h2`,{id:c,children:e}),D(`p`,{children:t}),D(c6,{submitLabel:e,action:e=>n(e(`why`),e).then(l).then(()=>void r?.()),cancel:{label:`Cancel`,action:l},children:[i,D(l6,{})]})]})]})}function d6({query:e,children:t}){return e.isLoadingError||e.isRefetchError?D(`p`,{class:`notice bad`,role:`alert`,children:[E3(e.error),` `,D(`button`,{onClick:()=>e.refetch(),children:`Try again`})]}):e.data===void 0?D(`p`,{class:`quiet loading`,children:`Loading…`}):D(x,{children:t(e.data)})}function f6(e){let{label:t,columns:n,queryKey:r,fetchPage:i,rowsOf:a,empty:o,children:s}=e,c=function(e,t,n){return function(e,t){return hi(e,Cr,t)}({queryKey:e,queryFn:({pageParam:e})=>t(e),initialPageParam:``,getNextPageParam:e=>e.nextPageToken||void 0,select:({pages:e})=>e,refetchInterval:n})}(r,i),l=e=>n[e]?.startsWith(`#`)?`number`:void 0;return D(d6,{query:c,children:e=>{let r=e.flatMap(a);return r.length?D(`div`,{class:`table`,role:`region`,"aria-label":`List: ${t}`,tabIndex:0,children:[D(`table`,{"aria-label":t,children:[D(`thead`,{children:D(`tr`,{children:n.map((e,t)=>D(`th`,{class:l(t),children:e.replace(/^#/,``)}))})}),D(`tbody`,{children:r.map(e=>D(`tr`,{children:s(e).map((e,t)=>D(`td`,{class:l(t),children:e}))}))})]}),c.hasNextPage&&D(s6,{action:()=>c.fetchNextPage({throwOnError:!0}),children:`Show more`})]}):D(`p`,{class:`empty`,children:o})}})}var p6=100,m6=`00000000-0000-0000-0000-000000000000`,h6=function(e){let t=e.service(i4),n;return async e=>{if(!n||n.ids.size>=p6){let e=new Set;n={ids:e,names:new Promise(e=>setTimeout(e)).then(async()=>{n=void 0;let{profiles:r}=await t.batchGetProfiles({playerIds:[...e]});return new Map(r.map(e=>[e.playerId,e.name]))})}}return n.ids.add(e),(await n.names).get(e)}}(r3);async function g6(e){return(await h6(e)??x3(e))||`Erased player`}function _6({id:e}){let t=j({queryKey:[`playerName`,e],queryFn:()=>g6(e)});return D(x,{children:t.data??(t.error?x3(e):`…`)})}function v6({id:e}){let t=D(`bdi`,{children:D(_6,{id:e})});return a3(W.SUPPORT)?D(`a`,{href:Y(`players`,e),children:t}):t}async function y6(){let e=[],t=``;do{let n=await q.staff.listStaffMembers({pageSize:200,pageToken:t});e.push(...n.members),t=n.nextPageToken}while(t);return e}function b6(){return j({queryKey:[`staff`],queryFn:y6,staleTime:1/0,gcTime:1/0}).data??[]}function x6({id:e}){let t=b6().find(t=>t.staffId===e)?.name;return e===i3.value?.staffId?D(x,{children:i3.value.name}):D(x,{children:t??(e===m6?`Holder of the keys`:x3(e))})}var S6={case:`cases`,match:`matches`,question:`questions`};function C6(){let[e,t]=E(``);return D(x,{children:[D(X,{title:`Audit trail`,about:`Everything that staff have changed, with who and why.`,children:D(`select`,{"aria-label":`Whose actions`,onChange:e=>t(e.currentTarget.value),children:[D(`option`,{value:``,children:`Everyone`}),b6().map(e=>D(`option`,{value:e.staffId,children:e.name}))]})}),D(`div`,{class:`card`,children:D(w6,{staffId:e})})]})}function w6(e){return D(f6,{label:`Staff actions`,columns:[`When`,`Who`,`Action`,`On`,`Why`],queryKey:[`audit`,e],fetchPage:t=>q.staff.listAuditEntries({...e,pageToken:t}),rowsOf:e=>e.entries,empty:`Nothing yet.`,children:e=>[D(`time`,{children:_3(e.atMs)}),e.staffName,C3(e.action.replace(`.`,`: `).replaceAll(`_`,` `)),T6(e),e.why]})}function T6({action:e,subjectId:t}){let[n=``]=e.split(`.`);if(!S3(t))return t;if(n===`player`)return D(v6,{id:t});if(n===`staff`)return D(x6,{id:t});let r=S6[n];return r?D(`a`,{href:Y(r,t),children:`${C3(n)} ${x3(t)}`}):x3(t)}var E6={[u4.TIMING]:`I answered in time`,[u4.CONNECTION]:`The game froze or dropped me`,[u4.QUESTION]:`The question is wrong`,[u4.CHEATING]:`My rival cheated`,[u4.REWARDS]:`I did not get what I earned`,[u4.OTHER]:`Something else`},eb={"The rival was nearer":`We checked the match. Your answer arrived in time, but your rival's was nearer, and speed only decides between answers that are equally near. The result stands.`,"The answer was late":`We checked the match. Your answer reached us after the time was up, even allowing for your connection, so the result stands.`,"Their connection dropped":`Your connection dropped during the match while our servers kept running. The result stands, but we have returned your life.`,"Our outage":`An outage on our side disturbed your match, and we are sorry. We have struck the match out and returned your life.`,"The question was wrong":`You are right: the question was faulty, and we have dealt with it. Thank you for telling us.`,"Cheating was looked into":`Thank you for telling us. We have gone through the match and acted on what we found.`},tb=[p4.OUTAGE,p4.QUESTION_CORRECTED,p4.TOO_FAST,p4.UNCHECKED],nb=[p4.ANSWER_IN_TIME,p4.NO_ANSWER],rb=e=>E6[e.grievance]??`Something else`;function ib({kind:e}){return D(Q,{tone:tb.includes(e)?`bad`:nb.includes(e)?`plain`:`warm`,children:J(p4,e)})}function ab({status:e}){return D(Q,{tone:e===d4.OPEN?`warm`:e===d4.UPHELD?`good`:`plain`,children:J(d4,e)})}var ob=`category.`,sb=await oo(()=>ao(u3)),cb=Object.keys(sb).flatMap(e=>e.startsWith(ob)?e.slice(9):[]),lb=e=>sb[ob+e]??e;function ub(e){return D(x,{children:[D(`input`,{name:`category`,list:`categories`,...e}),D(`datalist`,{id:`categories`,children:cb.map(e=>D(`option`,{value:e,label:lb(e)}))})]})}var db=[0,1,2,3],fb=`ABCD`,pb=e=>[...new Set([...s3,...Object.keys(e?.wordings??{})])],mb=e=>s3.includes(e)?function(e){let{script:t=``}=new Intl.Locale(e).maximize();return o3.includes(t)?`rtl`:`ltr`}(e):`auto`;function hb({content:e}){let[t,n]=E(e?.key.case===`rightNumber`),r=e?.key.value;return D(`div`,{class:`stack`,children:[!e&&D($,{label:`Kind`,children:D(`select`,{onChange:e=>n(e.currentTarget.selectedIndex>0),children:[D(`option`,{children:`Four options`}),D(`option`,{children:`A number`})]})}),D(`div`,{class:`wordings`,children:pb(e).map(n=>D(`fieldset`,{children:[D(`legend`,{children:w3(n)}),D(`textarea`,{name:`text.${n}`,lang:n,dir:mb(n),rows:3,"aria-label":`The question in ${w3(n)}`,placeholder:`Empty: not asked in this language`,defaultValue:e?.wordings[n]?.text}),!t&&db.map(t=>D(`label`,{class:`option`,children:[fb[t],D(`input`,{name:`option.${n}.${t}`,lang:n,dir:mb(n),defaultValue:e?.wordings[n]?.options[t]})]}))]}))}),D(`div`,{class:`wordings`,children:[D($,{label:`Right answer`,children:t?D(`input`,{name:`number`,required:!0,pattern:`-?\\d{1,16}`,title:`A whole number`,defaultValue:r?.toString()}):D(gb,{name:`right`,first:Number(r??0),labels:db.map(e=>[e,`Option ${fb[e]}`])})}),D($,{label:`Category`,children:D(ub,{placeholder:`general`,defaultValue:e?.category})}),D($,{label:`Difficulty`,children:D(gb,{name:`difficulty`,first:e?.difficulty??hg.MEDIUM,labels:[hg.EASY,hg.MEDIUM,hg.HARD].map(e=>[e,J(hg,e)])})})]})]})}function gb({name:e,first:t,labels:n}){let[r,i]=E(String(t));return D(`select`,{name:e,value:r,onChange:e=>i(e.currentTarget.value),children:n.map(([e,t])=>D(`option`,{value:e,children:t}))})}function _b(e,t){let n=e(`number`),r=t=>({text:e(`text.${t}`),options:n?[]:db.map(n=>e(`option.${t}.${n}`))}),i=pb(t).filter(t=>e(`text.${t}`).trim());return{wordings:Object.fromEntries(i.map(e=>[e,r(e)])),key:n?{case:`rightNumber`,value:BigInt(n)}:{case:`rightOption`,value:Number(e(`right`))},category:e(`category`),difficulty:Number(e(`difficulty`)),template:t?.template}}function vb({key:e,wordings:t}){let{options:n=[]}=T3(t)??{};return e.case===`rightOption`?n[e.value]??``:String(e.value)}var yb=1500;function bb({verdict:e,back:t,onDone:n}){let r=ct(null);return ot(()=>r.current?.focus(),[]),D(c6,{submitLabel:`Give this verdict`,action:async()=>n((await q.verdicts.giveVerdict({verdictId:e.verdictId})).verdict),cancel:{label:`Change it`,action:t},children:[D(`p`,{ref:r,tabIndex:-1,class:`notice warm`,children:[`Nothing has happened yet. This settles `,b3(e.caseIds.length,`case`),`, and cannot be undone.`]}),D(Sb,{verdict:e})]})}function xb({verdict:e}){let{data:t}=j({queryKey:[`verdict`,e.verdictId],queryFn:async()=>(await q.cases.getCase({caseId:e.caseIds[0]})).verdict??e,initialData:e,refetchOnMount:!1,refetchInterval:({state:e})=>e.data?.remedies.some(({status:e})=>e===y4.PENDING)&&yb});return D(`div`,{class:`stack`,children:[D(`p`,{class:`notice good`,role:`status`,children:[D(x6,{id:t.staffId}),` settled `,b3(t.caseIds.length,`case`),` `,D(n6,{ms:t.givenAtMs}),`.`]}),D(Sb,{verdict:t}),D(`a`,{href:Y(`cases`),children:`Back to the queue`})]})}function Sb({verdict:{ruling:e,remedies:t,caveats:n}}){return D(x,{children:[D(`ul`,{class:`remedies`,children:[t.map(t=>D(`li`,{children:[D(`span`,{children:[wb(t,e),` `,t.remark&&D(`small`,{children:t.remark})]}),t.status>0&&D(Cb,{status:t.status})]})),n.map(e=>D(`li`,{class:`quiet`,children:e})),!t.length&&!n.length&&D(`li`,{children:`Dismiss, with no remedy.`})]}),D(`h3`,{children:`The reply`}),D(`blockquote`,{children:e.reply}),D(`h3`,{children:`The reason`}),D(`p`,{children:e.why})]})}function Cb({status:e}){return D(Q,{tone:e===y4.DONE?`good`:e===y4.REFUSED?`bad`:`warm`,children:J(y4,e)})}function wb({kind:e,playerId:t,matchId:n,questionId:r},i){let a=D(v6,{id:t}),o=D(`a`,{href:Y(`questions`,r),children:`the question`});switch(e){case v4.REFUND_LIFE:return D(x,{children:[`Return the life of `,a,`.`]});case v4.GRANT_COINS:return D(x,{children:[`Give `,b3(i.coins,`coin`),` to `,a,`.`]});case v4.VOID_MATCH:return D(x,{children:[`Void `,D(`a`,{href:Y(`matches`,n),children:[`match `,x3(n)]}),`: its players get back any life that it cost, and lose what it paid.`]});case v4.RETIRE_QUESTION:return D(x,{children:[`Take `,o,` out of play.`]});case v4.CORRECT_QUESTION:return D(x,{children:[`Correct `,o,`.`]});case v4.BAN:return D(x,{children:[`Ban `,a,` for `,b3(i.ban?.days??0,`day`),`.`]});default:return J(v4,e)}}function Tb({cases:e,questionId:t,matchId:n,playerId:r,onDone:i}){let[a,o]=E(),[s,c]=E(``),[l,u]=E(``),d=j({queryKey:[`questionToCorrect`,t],queryFn:()=>q.bank.getQuestion({questionId:t}),enabled:l===`correct`});return D(x,{children:[a&&D(bb,{verdict:a,back:()=>o(void 0),onDone:i}),D(c6,{submitLabel:`Preview the verdict`,action:async t=>{let n=e8(t,d.data?.question);o((await q.verdicts.previewVerdict({cases:e,ruling:n})).verdict)},hidden:!!a,children:[D(`fieldset`,{children:[D(`legend`,{children:`Remedies`}),D(`small`,{children:`With none, the case is dismissed.`}),D(`label`,{class:`choice`,children:[D(`input`,{type:`checkbox`,name:`refund`}),` Refund the life`]}),D(`label`,{class:`choice`,children:[D(`input`,{type:`checkbox`,name:`void`}),` Void the match`]}),D(`label`,{class:`beside`,children:[`Grant coins `,D(`input`,{type:`number`,name:`coins`,min:0,max:1e6,placeholder:`0`})]}),t&&D(`label`,{class:`beside`,children:[`The question`,D(`select`,{name:`questionAction`,onChange:e=>u(e.currentTarget.value),children:[D(`option`,{value:``,children:`Leave it`}),D(`option`,{value:`retire`,children:`Retire it`}),D(`option`,{value:`correct`,children:`Correct it`})]})]}),l===`correct`&&D(d6,{query:d,children:e=>D(hb,{content:e.question?.content})}),n&&D(Eb,{matchId:n,playerId:r})]}),D($,{label:`Reply to the player`,children:D(`textarea`,{name:`reply`,rows:4,required:!0,maxLength:2e3,value:s,onInput:e=>c(e.currentTarget.value)})}),D(`select`,{"aria-label":`Start from a stock reply`,value:``,onChange:e=>c(e.currentTarget.value),children:[D(`option`,{value:``,children:`Start from a stock reply…`}),Object.entries(eb).map(([e,t])=>D(`option`,{value:t,children:e}))]}),D(l6,{})]})]})}function Eb({matchId:e,playerId:t}){let n=j({queryKey:[`match`,e],queryFn:()=>q.archive.findMatches({matchId:e})}).data?.matches[0]?.playerIds??[],[r,i]=E(``);return D(x,{children:[D(`label`,{class:`beside`,children:[`Ban`,D(`select`,{name:`banned`,onChange:e=>i(e.currentTarget.value),children:[D(`option`,{value:``,children:`Nobody`}),n.map(e=>D(`option`,{value:e,children:[D(_6,{id:e}),` `,e===t?`(who complained)`:`(rival)`]}))]})]}),r&&D(`label`,{class:`beside`,children:[`For how many days `,D(`input`,{type:`number`,name:`days`,min:1,max:36500,required:!0,defaultValue:`7`})]})]})}function e8(e,t){let n=t&&{version:t.version,content:_b(e,t.content)};return{reply:e(`reply`),why:e(`why`),refundLife:!!e(`refund`),voidMatch:!!e(`void`),coins:Number(e(`coins`)),ban:e(`banned`)?{playerId:e(`banned`),days:Number(e(`days`))}:void 0,question:e(`questionAction`)===`retire`?{case:`retireQuestion`,value:!0}:e(`questionAction`)===`correct`?{case:`correctQuestion`,value:n??{}}:void 0}}function t8({shelf:e}){let t=j({queryKey:[`caseGroups`],queryFn:()=>q.cases.listCaseGroups({})}).data?.groups??[],n=e===`mine`?`Mine`:e===`settled`?`Settled`:`Open`;return D(x,{children:[D(X,{title:`Disputes`,about:n===`Settled`?`The newest first.`:`The longest waiting first.`}),D(t6,{current:n,tabs:{Open:Y(`cases`),Mine:Y(`cases`,`mine`),Settled:Y(`cases`,`settled`)}}),n===`Open`&&t.length>0&&D(Z,{title:`One verdict can settle these together`,children:D(`ul`,{class:`groups`,children:t.map(e=>D(`li`,{children:[D(Q,{tone:`warm`,children:b3(e.openCases,`case`)}),` `,n8(e)]}))})}),D(`div`,{class:`card`,children:D(i8,{shelf:n===`Settled`?S4.SETTLED:S4.OPEN,assigneeId:n===`Mine`?i3.value?.staffId:``})})]})}function n8({about:e,questionText:t,outageAtMs:n}){return e.case===`questionId`?D(`a`,{href:Y(`cases`,`question`,e.value),children:[`The question: `,t]}):D(`a`,{href:Y(`cases`,`outage`,e.value??``),children:[`The outage of `,_3(n)]})}function r8({about:e,id:t}){let[n,r]=E(),i=`${e}Id`;return D(x,{children:[D(X,{title:`Open cases about one ${e}`,about:`Each player gets the same reply and the same remedies.`,children:e===`question`&&D(`a`,{href:Y(`questions`,t),children:`See the question`})}),D(`div`,{class:`columns`,children:[D(`div`,{class:`card`,children:D(i8,{[i]:t})}),D(Z,{title:`Verdict`,children:n?D(xb,{verdict:n}):D(Tb,{cases:{case:i,value:t},questionId:e===`question`?t:``,onDone:e=>{r(e),to(`cases`)}})})]})]})}function i8(e){return D(f6,{label:`Cases`,columns:[`Complaint`,`Player`,`The log shows`,`Opened`,`State`],queryKey:[`cases`,e],fetchPage:t=>q.cases.listCases({...e,pageToken:t}),rowsOf:e=>e.cases,empty:`No disputes here.`,children:({dispute:e,playerId:t,findings:n,examined:r,assigneeId:i})=>[D(x,{children:[D(`a`,{href:Y(`cases`,e.disputeId),children:rb(e)}),D(`small`,{class:`excerpt`,children:e.comment||e.questionText})]}),D(v6,{id:t}),n.length?D(`span`,{class:`badges`,children:[...new Set(n.map(({kind:e})=>e))].map(e=>D(ib,{kind:e}))}):D(`span`,{class:`quiet`,children:r?`Nothing unusual`:`Still being played`}),D(n6,{ms:e.openedAtMs}),D(x,{children:[D(ab,{status:e.status}),` `,i&&D(x6,{id:i})]})]})}var a8={battlements:`M-13 3v-12h6v4h4v-4h6v4h4v-4h6v12z`,cone:`M-14 1L0-21 14 1z`,dome:`M-11 1c-7-11 7-14 11-23 4 9 18 12 11 23z`,spikes:`M-12 2l-2-17 8 8 6-16 6 16 8-8-2 17z`},o8={walls:`#d9d4c7`,roof:`#bdb6a5`,shape:`battlements`},s8={timber:{walls:`#a9744a`,roof:`#e0bc6b`,shape:`cone`},sandstone:{walls:`#e3c088`,roof:`#3aa6a0`,shape:`dome`},forest:{walls:`#5c9968`,roof:`#24512f`,shape:`cone`,light:`#ffe9a0`},frost:{walls:`#bfe6f7`,roof:`#f4fcff`,shape:`spikes`},ember:{walls:`#c8452b`,roof:`#ffb238`,shape:`spikes`,light:`#ffd978`},obsidian:{walls:`#433a58`,roof:`#8f6fd6`,shape:`cone`,light:`#d7c2ff`},golden:{walls:`#f0c53a`,roof:`#fff0b0`,shape:`dome`}},c8=[{x:0,height:50,standsWith:1},{x:-26,height:33,standsWith:2},{x:26,height:33,standsWith:3}];function l8({look:e=``,colour:t,towers:n=3}){let r=so.castles[e||`plain`];return r?D(u8,{picture:r,towers:n}):D(d8,{look:e,colour:t,towers:n})}function u8({picture:e,towers:t}){let n=dt(),r=(t,r)=>D(x,{children:[D(`clipPath`,{id:`${n}-${t}`,children:D(`path`,{d:r})}),D(`image`,{href:e,x:`-39`,y:`-76`,width:`78`,height:`78`,"clip-path":`url(#${n}-${t})`})]});return D(`g`,{class:`castle`,children:[D(`ellipse`,{class:`shade`,rx:`44`,ry:`7`}),c8.map(({x:e,standsWith:n})=>D(`g`,{class:t>=n?`tower`:`tower fallen`,children:[e===0&&D(`path`,{class:`pennant`,d:`M0-20v-71l19 5-19 6`}),r(n,`M${e-13.5}-76h27v60h-27z`)]})),r(`base`,`M-39-17.5h78V2h-78z`)]})}function d8({look:e,colour:t,towers:n}){let{walls:r,roof:i,shape:a,light:o=`#2c2015`}=s8[e]??{...o8,walls:t||o8.walls},s=a===`battlements`?-5:-20;return D(`g`,{class:`castle`,children:[D(`ellipse`,{class:`shade`,rx:`44`,ry:`7`}),c8.map(({x:e,height:t,standsWith:c})=>D(`g`,{transform:`translate(${e})`,children:[D(`path`,{fill:r,d:`M-10 0v-${t/2}l6-5 4 7 5-4 5 6V0z`}),D(`g`,{class:n>=c?`tower`:`tower fallen`,children:[D(`path`,{fill:r,d:`M-10 0v-${t}h20V0z`}),D(`path`,{class:`shade`,d:`M4 0v-${t}h6V0z`}),D(`g`,{transform:`translate(0 -${t})`,children:[e===0&&D(`path`,{class:`pennant`,d:`M0 ${s}v-18l19 5-19 6`}),D(`path`,{fill:i,d:a8[a]}),D(`path`,{fill:o,stroke:`none`,d:`M-2.5 17v-7a2.5 2.5 0 0 1 5 0v7z`})]})]})]})),D(`path`,{fill:r,d:`M-18 0v-23h7v4h7v-4h8v4h7v-4h7V0z`}),D(`path`,{fill:o,d:`M-6 0v-7a6 6 0 0 1 12 0v7z`})]})}var f8=105,p8=18,m8=.7,h8=11;function g8(e){let t=(e,t)=>e===t?1/0:Math.hypot(e.labelX-t.labelX,e.labelY-t.labelY),n=e.map(n=>Math.min(...e.map(e=>t(n,e)))).toSorted((e,t)=>e-t),r=n[Math.floor(n.length/4)]??f8,i=Math.min(1,r/f8,Math.sqrt(p8/e.length));return Math.max(m8,i)}function _8(e){let t=[];for(let n of e.split(/(?<=[ -])/)){let e=(t.at(-1)??``)+n;t.length&&e.trim().length<=h8?t[t.length-1]=e:t.push(n)}return t.map(e=>e.trim())}var v8=`M-10-11h20v11c0 6-5 10-10 12.5C-5 10-10 6-10 0z`,y8=[`M-7 0l9-9h5l-12.5 12.5zM-3.5 5.5L7-5v4.5l-8 8z`,`M-7-4.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0m8 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0m-4 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,`M-2-8h4v4.5h5.5v4H2v8h-4v-8h-5.5v-4H-2z`];function b8({seat:e}){return D(`g`,{class:`arms seat-${e}`,children:[D(`path`,{class:`field`,d:v8}),D(`path`,{class:`charge`,d:y8[e]})]})}function x8({seat:e}){return D(`svg`,{class:`shield`,viewBox:`-12 -12.5 24 26.5`,"aria-hidden":`true`,children:D(b8,{seat:e})})}var S8=[`M-6 6L6-6M0 24L24 0M18 30l12-12`,`M5 6a1 1 0 1 0 2 0 1 1 0 1 0-2 0m12 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0`,`M12 7v10M7 12h10`],C8=(e,t)=>d3(t,e)??``;function w8({view:e,language:t,lit:n=[],pointed:r,onChoose:i,describe:a,colours:o}){let s=dt(),c=e.setup?.map;if(!c)return null;let l=new Map(e.holdings.map(e=>[e.land,e])),u=c.lands.map(e=>e.path).join(``);return D(`svg`,{class:n.length?`board choosing`:`board`,viewBox:`-16 -16 ${c.width+32} ${c.height+32}`,style:{"--room":g8(c.lands)},role:`group`,"aria-label":C8(c.names,t),children:[D(`defs`,{children:S8.map((e,t)=>D(`pattern`,{id:`${s}-${t}`,width:`24`,height:`24`,patternUnits:`userSpaceOnUse`,children:D(`path`,{class:`hatching seat-${t}`,d:e})}))}),[`swell`,`shallows`,`cliff`].map(e=>D(`path`,{class:e,d:u})),c.lands.map(e=>{let r=l.get(e.id),o=n.includes(e.id);return D(`g`,{class:`land ${r?`seat-${r.seat}`:`free shade-${e.id%3}`} ${o?`lit`:``}`,role:`img`,"aria-label":a?.(e,r)??C8(e.names,t),onClick:o?()=>i?.(e.id):void 0,children:[D(`path`,{class:`ground`,d:e.path}),r&&D(`path`,{class:`claim`,fill:`url(#${s}-${r.seat})`,d:e.path},r.seat)]},e.id)}),D(`g`,{class:`overlay`,"aria-hidden":`true`,children:[c.crossings.map(({path:e})=>D(`g`,{class:`crossing`,children:[D(`path`,{d:e}),D(`path`,{d:e})]})),c.lands.map(t=>{let i=!e.finished&&t.id===(e.attack??e.repair??e.reveal?.duel?.attack)?.land,a=t.id===r?`pointed`:i?`fought`:n.includes(t.id)&&`legal`;return a&&D(`path`,{class:`rim ${a}`,d:t.path},t.id)}),c.lands.toSorted((e,t)=>e.labelY-t.labelY).map(r=>D(`g`,{transform:`translate(${r.labelX} ${r.labelY})`,children:D(`g`,{class:n.includes(r.id)?`token lit`:`token`,children:D(T8,{view:e,land:r,name:C8(r.names,t),colours:o})})},r.id)),D(nx,{view:e})]})]})}function T8(e){let{view:t,land:n,name:r,colours:i}=e,a=t.holdings.find(e=>e.land===n.id),o=t.marks.find(e=>e.land===n.id);if(!a)return D(x,{children:[o&&D(tx,{seat:o.seat}),D(ex,{name:r,y:o?30:0})]});let s=t.setup?.seats[a.seat]?.castleId??``,c=Math.ceil(3*a.towers/(t.setup?.settings?.castleTowers||3)),l=a.towers>0||a.ruins;return D(`g`,{class:`seat-${a.seat}`,children:[l&&D(`g`,{transform:`translate(0 19) scale(.8)`,children:D(l8,{look:a.ruins?``:s,colour:i?.[s],towers:c})}),D(`g`,{transform:`translate(0 ${l?32:-8})`,children:D(E8,{holding:a})}),!l&&D(ex,{name:r,y:27})]})}function E8({holding:e}){let t=34+11.5*String(e.price).length;return D(`g`,{class:`price`,children:[D(`rect`,{x:-t/2,y:`-12`,width:t,height:`24`,rx:`12`}),D(`g`,{transform:`translate(${9-t/2}) scale(1.2)`,children:D(b8,{seat:e.seat})}),D(`text`,{x:`9`,y:`7`,children:e.price}),e.bonus>0&&D(`text`,{class:`bonus`,x:t/2+12,y:`-11`,children:[`+`,e.bonus]})]},`${e.seat}/${e.price}`)}function ex({name:e,y:t}){return D(`text`,{class:`name`,y:t,children:_8(e).map((e,t)=>D(`tspan`,{x:`0`,dy:t?`0.95em`:0,children:e}))})}function tx({seat:e}){return D(`g`,{class:`mark`,children:[D(`path`,{d:`M0 10v-34`}),D(`g`,{transform:`translate(0 -32) scale(1.7)`,children:D(b8,{seat:e})})]})}function nx({view:e}){let{attack:t}=e,n=e.setup?.map?.lands??[],r=n.find(e=>e.id===t?.land),i=e.holdings.find(e=>e.seat===t?.attacker&&r?.neighbours.includes(e.land)),a=n.find(e=>e.id===i?.land);if(!t||!r||!a)return null;let[o,s]=[r.labelX-a.labelX,r.labelY-a.labelY],c=Math.hypot(o,s)-34,l=Math.atan2(s,o)*180/Math.PI;return D(`g`,{transform:`translate(${a.labelX} ${a.labelY}) rotate(${l})`,children:D(`path`,{class:`march seat-${t.attacker}`,d:`M34-4L${c-34}-11l-5-16L${c} 0l-39 27 5-16L34 4z`})},r.id)}var rx=60000n;function ix({match:e}){return{from:String(e.createdAtMs-rx),to:String(e.endedAtMs+rx)}}var ax=new Intl.DateTimeFormat(`en-GB`,{hour:`2-digit`,minute:`2-digit`,second:`2-digit`,fractionalSecondDigits:3}),ox={[fg.DRAW]:`who placed a castle first`,[fg.PICKS]:`who picked free lands`,[fg.MARKS]:`who took the land that they had marked`,[fg.DUEL]:`a duel`,[fg.TIE_BREAK]:`a duel in which both had been right`,[fg.REPAIR]:`a tower's repair`,[fg.FINAL_TIE]:`places among equal scores`};function sx({review:e,question:t,names:n,choose:r}){let{prompt:i,card:a,arrivals:o}=t,s=T3(a?.wordings)?.options??[],c=e=>typeof e==`number`?s[e]:e?.toString(),l=1.05*Math.max(i.timerMs,...o.map(({answer:e})=>e.rawMs));return D(`div`,{class:`arrivals`,children:[D(`select`,{"aria-label":`Question`,value:i.id,onChange:t=>r(e.questions[t.currentTarget.selectedIndex]),children:e.questions.map((e,t)=>D(`option`,{value:e.prompt.id,children:[`Question `,t+1,`: `,T3(e.card?.wordings)?.text]}))}),D(`p`,{children:[`The right answer is `,D(`strong`,{children:c(a?.key.value)}),`. It decided`,` `,ox[i.stake]??`something new`,`.`]}),D(`div`,{class:`table`,role:`region`,"aria-label":`Answers and their times`,tabIndex:0,children:D(`table`,{children:[D(`thead`,{children:D(`tr`,{children:[D(`th`,{children:`Player`}),D(`th`,{children:`Answer`}),D(`th`,{class:`track`,children:[`Against the `,i.timerMs/1e3,` s deadline`]}),D(`th`,{class:`number`,children:`Arrived after`}),D(`th`,{class:`number`,children:`Lag credit`}),D(`th`,{class:`number`,children:`Counts as`})]})}),D(`tbody`,{children:o.map(t=>{let{seat:r,given:a,rawMs:o,lagCreditMs:s,timeMs:u,hint:d}=t.answer,f=e=>t.sequence?e:`—`;return D(`tr`,{children:[D(`td`,{children:[D(x8,{seat:r}),` `,D(`bdi`,{children:n[r]})]}),D(`td`,{children:[c(a.value),` `,D(cx,{of:t}),d>0&&D(`small`,{children:[`After a hint: `,d===pg.AUDIENCE?`audience`:`50:50`]})]}),D(`td`,{children:D(lx,{arrival:t,deadlineMs:i.timerMs,longestMs:l})}),D(`td`,{class:`number`,children:[f(v3(o)),t.atMs>0n&&D(`small`,{children:[`at `,ax.format(Number(t.atMs))]})]}),D(`td`,{class:`number`,children:[f(`${s} ms`),t.roundTripMs>s&&D(`small`,{children:[`of `,t.roundTripMs,` ms`]})]}),D(`td`,{class:`number`,children:[D(`strong`,{children:f(v3(u))}),e.grafanaUrl&&t.traceId&&D(`small`,{children:D(`a`,{href:function(e,t){let n=JSON.stringify({trace:{datasource:`tempo`,queries:[{refId:`A`,datasource:{type:`tempo`,uid:`tempo`},queryType:`traceql`,query:t}],range:ix(e)}});return`${e.grafanaUrl}/explore?${new URLSearchParams({schemaVersion:`1`,panes:n})}`}(e,t.traceId),target:`_blank`,rel:`noreferrer`,children:`Trace`})})]})]})})})]})})]})}function cx({of:{answer:e,late:t,sequence:n}}){return n?t?D(Q,{tone:`bad`,children:`Late`}):e.rank?D(Q,{tone:e.rank===1?`good`:`plain`,children:[`Ranked `,e.rank]}):e.right?D(Q,{tone:`good`,children:`Right`}):D(Q,{children:`Wrong`}):D(Q,{children:`No answer`})}function lx({arrival:e,deadlineMs:t,longestMs:n}){let{seat:r,timeMs:i,rawMs:a}=e.answer,o=e=>`${100*e/n}%`;return D(`svg`,{class:`track seat-${r}`,"aria-hidden":`true`,children:[D(`rect`,{class:`allowed`,y:`7`,height:`12`,width:o(t)}),D(`rect`,{class:`credited`,y:`7`,height:`12`,width:o(a)}),D(`rect`,{class:`counted`,y:`7`,height:`12`,width:o(i)}),e.sequence>0&&D(`circle`,{class:`counted`,cx:o(i),cy:`13`,r:`7`}),D(`line`,{class:`deadline`,x1:o(t),x2:o(t),y2:`26`})]})}function ux({view:e,name:t}){let n=e.prompt??e.reveal?.prompt,r=e.ownAnswer??e.reveal?.closed?.answers.find(({seat:t})=>t===e.seat),i=e.prompt?void 0:e.reveal?.closed?.key.value,{question:a}=n??{};return D(`div`,{class:`screen`,children:[D(`h3`,{children:[`On the screen of `,D(`bdi`,{children:t})]}),e.clockStopped&&D(`p`,{children:`The clock is stopped by an outage.`}),a?D(x,{children:[D(`p`,{dir:`auto`,lang:e.setup?.seats[e.seat]?.language||void 0,children:a.text}),D(`ul`,{class:`options`,children:a.options.map((t,n)=>D(`li`,{class:n===i?`right`:void 0,children:[D(`bdi`,{children:e.ownHint?.removedOptions.includes(n)?D(`s`,{children:t}):t}),e.ownHint?.hint===pg.AUDIENCE&&` · ${e.ownHint.audiencePercents[n]}%`,n===r?.given.value&&D(`strong`,{children:` · chosen`}),n===i&&D(`strong`,{children:` · right`})]}))}),r?.given.case===`number`&&D(`p`,{children:[`They have answered `,String(r.given.value),`.`]}),typeof i==`bigint`&&D(`p`,{children:[`The right answer is shown: `,String(i),`.`]}),!n?.seats.includes(e.seat)&&D(`p`,{children:`They are only watching.`})]}):D(`p`,{children:n?.seats.includes(e.seat)?`The map, and their turn: ${J(dg,n.kind).toLowerCase()}.`:`The map, with nothing for them to do.`})]})}function dx({matchId:e,promptId:t,seek:n}){let[r,i]=E();return D(Z,{title:`Replay`,children:D(d6,{query:j({queryKey:[`review`,e,r],queryFn:()=>fx(e,r)}),children:r=>D(x,{children:[D(px,{matchId:e,review:r.review}),r.review.updates.length>0&&D(mx,{...r,promptId:t,seek:n,setSeat:i})]})})})}async function fx(e,t){let n=(await q.archive.findMatches({matchId:e})).matches[0]?.playerIds??[],r=await Promise.all(n.map(g6)),i=await q.archive.reviewMatch({matchId:e,seat:t,playerNames:r});return{review:i,seat:t,names:(i.updates.slice(0,1).reduce(m2,p2(0)).setup?.seats??[]).map(({playerId:e},t)=>r[n.indexOf(e)]??`Bot ${t}`)}}function px({matchId:e,review:t}){let{data:n,error:r}=j({queryKey:[`logHash`,e],queryFn:()=>q.ledger.getLogHash({matchId:e})});if(!n&&!r)return D(`p`,{class:`verification quiet`,children:`Checking the log…`});let i=n&&n.logHash.join()!==t.logHash.join();if(t.fault||i)return D(`p`,{class:`notice bad`,role:`alert`,children:[D(`strong`,{children:`Do not trust this replay, and tell an operator.`}),` `,t.fault||`The log is not the one that was recorded when the match ended.`]});let a=[!t.decidedAgain&&`It was played under other rules, so its moves were not judged again.`,!n&&(_y(r,H.MATCH_NOT_FOUND)?`Its fingerprint has not reached the ledger yet.`:`Its fingerprint could not be fetched from the ledger.`)].filter(Boolean);return D(`p`,{class:a.length?`verification`:`verification verified`,children:[a.length?`Partly verified. ${a.join(` `)}`:`✓ Verified: the log is unaltered, and every move was judged by the rules.`,` `,t.grafanaUrl&&D(`a`,{href:function(e){let t=new URLSearchParams({"var-match_id":e.match.matchId,...ix(e)});return`${e.grafanaUrl}/d/quizkeep-match?${t}`}(t),target:`_blank`,rel:`noreferrer`,children:`Traces of this match`})]})}function mx({review:e,seat:t,names:n,promptId:r,seek:i,setSeat:a}){let{updates:o,questions:s}=e,c=s.find(({prompt:e})=>e?.id===r),[l,u]=E(c?.closedSequence||o.length),[d,f]=E(c),p=ct(null),m=lt(()=>{let e=p2(t??0);return o.map(t=>e=m2(e,t))},[o]),h=e=>{u(Math.min(Math.max(e,1),o.length)),f(void 0)};ot(()=>{i&&(h(i.sequence),p.current?.scrollIntoView({block:`nearest`}))},[i]);let g=m[l-1],_=e=>{var t=e-o[0].atMs;return`${t/60000n}:${(Number(t%60000n)/1e3).toFixed(3).padStart(6,`0`)}`},v=d??s.find(e=>e.closedSequence===l||e.arrivals.some(({sequence:e})=>e===l))??s.findLast(({openedSequence:e})=>e<=l);return D(`div`,{class:`replay-player`,ref:p,children:[D(`div`,{class:`stage`,children:[D(`div`,{class:`sea`,children:[D(w8,{view:g,language:u3,describe:(e,t)=>`${T3(e.names)}: ${t?n[t.seat]:`free`}`}),D(hx,{view:g,names:n})]}),D(gx,{lines:e.story,step:l,seekTo:h,since:_})]}),D(`div`,{class:`scrubber`,children:[D(`button`,{"aria-label":`Step back`,onClick:()=>h(l-1),children:`‹`}),D(`input`,{type:`range`,"aria-label":`Step of the match`,min:1,max:o.length,value:l,onInput:e=>h(e.currentTarget.valueAsNumber)}),D(`button`,{"aria-label":`Step forward`,onClick:()=>h(l+1),children:`›`}),D(`output`,{children:[`Step `,l,` of `,o.length,` · `,_(o[l-1].atMs)]}),D(`select`,{"aria-label":`Whose view`,onChange:({currentTarget:{value:e}})=>a(e?Number(e):void 0),children:[D(`option`,{value:``,children:`Show everything`}),n.map((e,t)=>D(`option`,{value:t,children:[`As `,e,` saw it`]}))]})]}),t!==void 0&&D(ux,{view:g,name:n[t]}),v&&D(sx,{review:e,question:v,names:n,choose:e=>(h(e.closedSequence||e.openedSequence),f(e))})]})}function hx({view:e,names:t}){return D(`ul`,{class:`scores`,"aria-label":`Scores`,children:e.seats.map(({score:n,connected:r},i)=>D(`li`,{children:[D(x8,{seat:i}),` `,D(`bdi`,{children:t[i]}),` `,D(`strong`,{children:n}),e.setup?.seats[i]?.playerId&&!r&&D(`em`,{children:` offline`})]}))})}function gx({lines:e,step:t,seekTo:n,since:r}){let i=ct(null),a=e.findLast(({sequence:e})=>e<=t)?.sequence;return ot(()=>{let e=i.current?.querySelector(`.now`);i.current?.scrollTo({top:(e?.offsetTop??0)-i.current.clientHeight/2})},[a,e]),D(`ol`,{class:`story`,ref:i,"aria-label":`What happened`,tabIndex:0,children:e.map(({sequence:e,atMs:i,text:o})=>D(`li`,{class:e===a?`now`:e>t?`ahead`:void 0,onClick:()=>n(e),children:[D(`time`,{children:r(i)}),` `,D(`span`,{children:o})]}))})}var _x=()=>to(`case`);function vx({id:e}){let t=j({queryKey:[`case`,e],queryFn:()=>q.cases.getCase({caseId:e})}),[n,r]=E();return D(d6,{query:t,children:({case:t,notes:i,verdict:a})=>{let{dispute:o,playerId:s,examined:c,questionId:l}=t;return D(x,{children:[D(X,{title:`“${rb(o)}”`,about:D(yx,{of:t}),children:!a&&D(xx,{of:t})}),D(`div`,{class:`columns`,children:[D(`div`,{children:[D(Z,{title:`The complaint`,children:[D(`blockquote`,{children:o.comment||D(`span`,{class:`quiet`,children:`The player wrote nothing.`})}),D(bx,{of:t})]}),D(Z,{title:`What the log shows`,children:D(Sx,{of:t,show:e=>r({sequence:e})})}),c&&D(dx,{matchId:o.matchId,promptId:o.promptId,seek:n})]}),D(`div`,{children:[D(Z,{title:`Verdict`,children:a?D(xb,{verdict:a}):c?D(Tb,{cases:{case:`caseId`,value:e},questionId:l,playerId:s,matchId:o.matchId,onDone:_x}):D(`p`,{class:`quiet`,children:`A verdict must wait until the match has ended.`})}),D(Cx,{caseId:e,notes:i})]})]})]})}})}function yx({of:{dispute:e,playerId:t,openedById:n}}){let r=j({queryKey:[`player`,t],queryFn:()=>q.moderation.getPlayer({playerId:t})}).data?.player?.account?.language;return D(x,{children:[D(ab,{status:e.status}),` `,D(v6,{id:t}),r&&`, who plays in ${w3(r)}`,` ·`,` `,D(`a`,{href:Y(`matches`,e.matchId),children:[`Match `,x3(e.matchId)]}),` · opened`,` `,D(n6,{ms:e.openedAtMs}),n&&D(x,{children:[` `,`by `,D(x6,{id:n})]})]})}function bx({of:{dispute:e,questionId:t,outageId:n,assigneeId:r}}){let i=j({queryKey:[`caseGroups`,e.status],queryFn:()=>q.cases.listCaseGroups({})}).data?.groups??[],a=e.grievance===u4.QUESTION?t:n,o=i.filter(({about:e})=>e.value===a),s=t?D(`a`,{href:Y(`questions`,t),children:e.questionText}):e.questionText||`not shown until the match has ended.`;return D(x,{children:[D(`p`,{children:e.promptId?D(x,{children:[`About the question: `,s]}):`About the match as a whole.`}),r&&e.settledAtMs>0n&&D(`p`,{class:`quiet`,children:[`It was with `,D(x6,{id:r}),`.`]}),o.map(({about:e,openCases:t})=>{let n=e.case===`questionId`?`question`:`outage`;return D(`p`,{class:`notice warm`,children:[t,` open cases are about this `,n,`.`,` `,D(`a`,{href:Y(`cases`,n,e.value),children:`Settle them together`})]})})]})}function xx({of:{dispute:e,assigneeId:t}}){let n=b6().filter(({disabled:e,roles:t})=>!e&&(t.includes(W.SUPPORT)||t.includes(W.ADMINISTRATOR))),[r,i]=E(),a=async t=>{await q.cases.assignCase({caseId:e.disputeId,assigneeId:t}),i(void 0),_x()};return D(x,{children:[D(`label`,{class:`choice`,children:[`Assigned to`,` `,D(`select`,{value:r??t,onChange:e=>i(e.currentTarget.value),children:[D(`option`,{value:``,children:`Nobody`}),n.map(({staffId:e,name:t})=>D(`option`,{value:e,children:t}))]})]}),r!==void 0&&r!==t?D(s6,{action:()=>a(r),children:`Assign`}):t!==i3.value?.staffId&&D(s6,{action:()=>a(i3.value.staffId),children:`Take this case`})]})}function Sx({of:{findings:e,examined:t,dispute:n},show:r}){return t?e.length?D(`ul`,{class:`findings`,children:e.map(({kind:e,text:t,sequence:i,rivalId:a,atDisputedQuestion:o})=>D(`li`,{children:[D(ib,{kind:e}),D(`span`,{children:[t,` `,a&&D(x,{children:[`That rival is `,D(v6,{id:a}),`.`,` `]}),n.promptId>0&&i>0&&D(`small`,{children:o?`At the disputed question.`:`Elsewhere in the match.`})]}),i>0&&D(`button`,{class:`link`,onClick:()=>r(i),children:`Show`})]}))}):D(`p`,{children:`Nothing unusual: no late answer, no close tie, no lost connection and no outage.`}):D(`p`,{class:`quiet`,children:`The match is still being played. Nobody can look into it until it ends.`})}function Cx({caseId:e,notes:t}){return D(Z,{title:`Notes`,children:[t.map(({staffId:e,text:t,atMs:n})=>D(`div`,{class:`note`,children:[D(`small`,{children:[D(x6,{id:e}),`, `,D(n6,{ms:n})]}),D(`p`,{children:t})]})),D(c6,{submitLabel:`Add note`,action:async(t,n)=>{await q.cases.addNote({caseId:e,text:t(`text`)}),n.reset(),_x()},children:D($,{label:`A note for colleagues`,hint:`The player never sees it.`,children:D(`textarea`,{name:`text`,rows:2,required:!0,maxLength:2e3})})})]})}function wx(){return D(x,{children:[D(X,{title:`Matches`,about:`The newest first. To find a player's, search for the player.`}),D(`div`,{class:`card`,children:D(Tx,{})})]})}function Tx(e){return D(f6,{label:`Matches`,columns:[`Match`,`Kind`,`Players`,`Began`,`State`],queryKey:[`matches`,e],fetchPage:t=>q.archive.findMatches({...e,pageToken:t}),rowsOf:e=>e.matches,empty:`No matches.`,children:e=>[D(`a`,{href:Y(`matches`,e.matchId),children:[J(_g,e.mode),` `,x3(e.matchId)]}),J(vg,e.origin),D(i5,{of:e}),D(n6,{ms:e.createdAtMs}),D(a5,{of:e})]})}function Ex({id:e}){let t=j({queryKey:[`match`,e],queryFn:()=>q.archive.findMatches({matchId:e})});return D(d6,{query:t,children:({matches:[n]})=>n?D(x,{children:[D(X,{title:`${J(_g,n.mode)} match`,about:D(x,{children:[D(a5,{of:n}),` `,D(i5,{of:n}),` · `,_3(n.createdAtMs),` ·`,` `,D(`code`,{children:e})]}),children:[a3(W.SUPPORT)&&D(n5,{match:n}),a3(W.SUPPORT)&&n.endedAtMs>0n&&!n.voided&&D(u6,{label:`Void the match`,explanation:e5(n)?`It cost no life and paid nothing, so it is only marked as void. This cannot be undone.`:`All its players get their lives back, and lose the experience, coins and rating that it paid. This cannot be undone.`,action:t=>q.archive.voidMatch({matchId:e,why:t}),onDone:t.refetch})]}),D(t5,{of:n}),n.endedAtMs?D(dx,{matchId:e}):D(`p`,{class:`notice warm`,children:`The match is still being played. Nobody can look into it until it ends.`}),a3(W.SUPPORT)&&D(Z,{title:`Its disputes`,children:D(i8,{shelf:S4.ALL,matchId:e})})]}):D(X,{title:`No such match`,about:`No match has this id.`})})}var e5=({origin:e})=>e===vg.PRACTICE||e===vg.CUSTOM_ROOM;function t5({of:e}){let{mapId:t,pace:n,warRounds:r,categories:i=[]}=e.choices??{},a=[t&&`the map ${t}`,n&&`a ${J(yg,n).toLowerCase()} pace`,r&&`${b3(r,`round`)} of war`,i.length>0&&`questions on ${i.map(lb).join(`, `)}`].filter(Boolean);return!a.length&&!e5(e)?null:D(`p`,{class:`notice warm`,children:[e5(e)&&`${J(vg,e.origin)}: it costs no life and pays nothing. `,a.length>0&&`Its host chose ${a.join(`; `)}.`]})}function n5({match:e}){return D(u6,{label:`Open a case`,explanation:`For a player who complained by other means. They will see it, and its verdict, in the game.`,action:async(t,n)=>{e6(`cases`,(await q.cases.openCase({matchId:e.matchId,playerId:n(`player`),promptId:Number(n(`prompt`)),grievance:Number(n(`grievance`)),comment:n(`comment`),why:t})).case.dispute.disputeId)},children:[D($,{label:`Player`,children:D(`select`,{name:`player`,children:e.playerIds.map(e=>D(`option`,{value:e,children:D(_6,{id:e})}))})}),D($,{label:`Complaint`,children:D(`select`,{name:`grievance`,children:Object.entries(E6).map(([e,t])=>D(`option`,{value:e,children:t}))})}),e.endedAtMs>0n&&D(r5,{matchId:e.matchId}),D($,{label:`What the player said`,children:D(`textarea`,{name:`comment`,rows:2,maxLength:1e3})})]})}function r5({matchId:e}){let t=j({queryKey:[`matchQuestions`,e],queryFn:()=>q.archive.reviewMatch({matchId:e})}).data?.questions??[];return D($,{label:`About`,children:D(`select`,{name:`prompt`,children:[D(`option`,{value:`0`,children:`The match as a whole`}),t.map(({prompt:e,card:t},n)=>D(`option`,{value:e.id,children:[n+1,`. `,T3(t?.wordings)?.text]}))]})})}function i5({of:e}){return D(x,{children:e.playerIds.map((e,t)=>[t?`, `:``,D(v6,{id:e})])})}function a5({of:e}){return e.voided?D(Q,{tone:`bad`,children:`Voided`}):e.endedAtMs?D(Q,{children:`Ended`}):D(Q,{tone:`good`,children:`Live`})}function o5({closed:e}){return D(x,{children:[D(X,{title:`Reported players`,about:`To ban a player or reset their name, open their page.`}),D(t6,{current:e?`Closed`:`Open`,tabs:{Open:Y(`reports`),Closed:Y(`reports`,`closed`)}}),D(`div`,{class:`card`,children:D(s5,{closed:e})})]})}function s5(e){let t=(e,t,n)=>D(u6,{label:e,explanation:`This closes the report, and does nothing to the player.`,action:e=>q.moderation.closePlayerReport({reportId:t,upheld:n,why:e}),onDone:()=>to(`reports`)});return D(f6,{label:`Reports`,columns:[`Player`,`Reported for`,`By`,`When`,`Decision`],queryKey:[`reports`,e],fetchPage:t=>q.moderation.listPlayerReports({...e,pageToken:t}),rowsOf:e=>e.reports,empty:`No reports here.`,children:e=>[D(x,{children:[D(v6,{id:e.player.playerId}),e.nameThen&&e.nameThen!==e.player.name&&D(`small`,{children:[`Then “`,e.nameThen,`”`]})]}),D(x,{children:[J(o4,e.offence),` `,e.matchId&&D(`a`,{href:Y(`matches`,e.matchId),children:[`in match `,x3(e.matchId)]}),D(`small`,{children:e.comment})]}),e.reporter?.playerId?D(v6,{id:e.reporter.playerId}):`Erased player`,D(n6,{ms:e.createdAtMs}),e.closedAtMs?D(x,{children:[D(Q,{tone:e.upheld?`good`:`plain`,children:e.upheld?`Upheld`:`Dismissed`}),D(`small`,{children:[D(x6,{id:e.closedById}),`: `,e.why]})]}):D(`div`,{class:`buttons`,children:[t(`Uphold`,e.reportId,!0),t(`Dismiss`,e.reportId,!1)]},e.reportId)]})}var c5=864e5,l5={[T4.XP]:`Experience`,[T4.STOCK]:`Stock of lives`};function u5({id:e}){let t=j({queryKey:[`player`,e],queryFn:()=>q.moderation.getPlayer({playerId:e})}),[n,r]=E(``);return D(d6,{query:t,children:({player:t})=>{let{account:i,ban:a,openReports:o}=t;return D(x,{children:[D(X,{title:i.name,about:D(`code`,{children:e}),children:D(d5,{player:t,showNotice:r})}),D(`div`,{role:`status`,children:n&&D(`p`,{class:`notice good`,children:n})}),a&&D(`p`,{class:`notice bad`,children:[`Banned until `,_3(a.untilMs),`: `,a.why]}),D(`div`,{class:`card`,children:[D(r6,{of:{Email:i.email||`None`,"Friend code":i.friendCode,Language:w3(i.language),Joined:_3(i.createdAtMs),"Last seen":D(n6,{ms:t.lastSeenAtMs})}}),D(f5,{playerId:e})]}),o>0&&D(Z,{title:`Open reports of this player`,children:D(s5,{playerId:e})}),D(Z,{title:`Matches`,children:D(Tx,{playerId:e,pageSize:10})}),D(Z,{title:`Disputes`,children:D(i8,{shelf:S4.ALL,playerId:e})}),D(Z,{title:`Ledger`,children:D(p5,{playerId:e})}),D(Z,{title:`What staff have done`,children:D(w6,{subjectId:e})})]})}})}function d5({player:e,showNotice:t}){let n=()=>to(`player`,`balances`,`ledger`,`audit`),{playerId:r}=e.account;return D(x,{children:[D(u6,{label:`Give a life`,explanation:`The player gets one life, unless their stock is full.`,action:async e=>{let{lives:n}=await q.ledger.refundLife({playerId:r,why:e});t(n?`The player has one more life.`:`The player's stock is full, so no life was given.`)},onDone:n}),D(u6,{label:`Grant coins`,explanation:`The coins are the player's at once, and cannot be taken back.`,action:async(e,n)=>{await q.ledger.grantCoins({playerId:r,why:e,coins:Number(n(`coins`))}),t(`The coins are granted.`)},onDone:n,children:D($,{label:`Coins`,children:D(`input`,{type:`number`,name:`coins`,min:1,max:1e6,required:!0})})}),D(u6,{label:`Reset the name`,explanation:`A made-up name replaces the one that the player chose.`,action:e=>q.moderation.resetName({playerId:r,why:e}),onDone:n}),D(u6,{label:`Issue a recovery code`,explanation:`Whoever has the code can take over this account for a day. First make sure that it is theirs.`,action:async e=>{let{code:n,expiresAtMs:i}=await q.moderation.issueRecoveryCode({playerId:r,why:e});t(`The recovery code is ${n}, good until ${_3(i)}. It is shown only now.`)},onDone:n}),e.ban?D(u6,{label:`Lift the ban`,explanation:`The player can play again at once.`,action:e=>q.moderation.liftBan({playerId:r,why:e}),onDone:n},`lift`):D(u6,{label:`Ban`,explanation:`The player is put out of the game within seconds, even in the middle of a match.`,action:(e,t)=>q.moderation.banPlayer({playerId:r,why:e,untilMs:BigInt(Date.now()+Number(t(`days`))*c5)}),onDone:n,children:D($,{label:`For how many days`,children:D(`input`,{type:`number`,name:`days`,min:1,max:36500,required:!0,defaultValue:`7`})})},`ban`)]})}function f5({playerId:e}){return D(d6,{query:j({queryKey:[`balances`,e],queryFn:()=>q.ledger.getPlayerProgress({playerId:e})}),children:({progress:e})=>{let{lives:t,coins:n,level:r,xp:i,matchesPlayed:a,wins:o,ratings:s}=e,c=s.filter(({matches:e})=>e);return D(r6,{of:{Lives:t.unlimited?`Unlimited`:`${t.count} of ${t.stock}`,Coins:n,Level:`${r} (${i} experience)`,Matches:`${a} played, ${o} won`,Rating:c.map(({mode:e,rating:t})=>`${J(_g,e)} ${t}`).join(`, `)||`Not rated yet`}})}})}function p5({playerId:e}){return D(f6,{label:`Ledger`,columns:[`When`,`What`,`#Change`,`#Balance`,`Why`,`Match`],queryKey:[`ledger`,e],fetchPage:t=>q.ledger.listPlayerEntries({playerId:e,pageToken:t,pageSize:25}),rowsOf:e=>e.entries,empty:`Nothing has been earned or spent yet.`,children:e=>[D(`time`,{children:_3(e.atMs)}),`${l5[e.asset]??J(T4,e.asset)} ${e.scope&&`(${e.scope.replaceAll(`_`,` `)})`}`,D(`strong`,{class:e.amount<0?`loss`:`gain`,children:y3(e.amount)}),e.balance,m5(e),e.matchId&&D(`a`,{href:Y(`matches`,e.matchId),children:x3(e.matchId)})]})}function m5(e){if(e.staffId)return D(x,{children:[D(x6,{id:e.staffId}),`: `,e.why]});let t=e.reverses?`, undoing “${J(E4,e.reverses).toLowerCase()}”`:``,n=T3(e.names)??e.detail;return`${J(E4,e.cause)}${t}${n&&`: ${n}`}`}function h5({tab:e,about:t}){return D(x,{children:[D(X,{title:`Questions`,about:t,children:D(`a`,{class:`button`,href:Y(`questions`,`new`),children:`Add a question`})}),D(t6,{current:e,tabs:{"To review":Y(`questions`),"The whole bank":Y(`questions`,`bank`)}})]})}var g5=({questionId:e,content:t})=>D(`a`,{dir:`auto`,href:Y(`questions`,e),children:T3(t?.wordings)?.text});function _5(){return D(x,{children:[D(h5,{tab:`To review`,about:`Those that players report, or on which they agree against the key.`}),D(`div`,{class:`card`,children:D(f6,{label:`Questions to review`,columns:[`Question`,`Marked right`,`Why it is here`],queryKey:[`suspects`],fetchPage:e=>q.bank.listSuspects({pageSize:200,pageToken:e}),rowsOf:e=>e.suspects,empty:`No question needs a look.`,children:({question:e,favouredOption:t})=>[g5(e),vb(e.content),D(`span`,{class:`badges`,children:[e.openReports>0&&D(Q,{tone:`bad`,children:b3(e.openReports,`report`)}),t!==void 0&&D(Q,{tone:`warm`,children:[`Most choose “`,T3(e.content.wordings)?.options[t],`”`]})]})]})})]})}function v5({name:e,label:t,prefix:n}){return D(`select`,{name:e,"aria-label":`${n} a language`,children:[D(`option`,{value:``,children:t}),s3.map(e=>D(`option`,{value:e,children:`${n} ${w3(e)}`}))]})}function y5(){let[e,t]=E({});return D(x,{children:[D(h5,{tab:`The whole bank`,about:`The oldest first.`}),D(`div`,{class:`card`,children:[D(`form`,{class:`buttons`,onSubmit:e=>{e.preventDefault();let n=new FormData(e.currentTarget),r=e=>String(n.get(e));t({text:r(`text`),language:r(`language`),missingLanguage:r(`missing`),category:r(`category`),retired:n.has(`retired`)}),to(`questions`)},children:[D(`input`,{type:`search`,name:`text`,dir:`auto`,"aria-label":`Words to find`,placeholder:`Words in a question or its options`,size:40}),D(v5,{name:`language`,label:`In any language`,prefix:`In`}),D(v5,{name:`missing`,label:`Translated or not`,prefix:`Not yet in`}),D(ub,{"aria-label":`Category`,placeholder:`Any category`}),D(`label`,{class:`choice`,children:[D(`input`,{type:`checkbox`,name:`retired`}),` Retired ones`]}),D(`button`,{children:`Find`})]}),D(f6,{label:`Questions`,columns:[`Question`,`Marked right`,`Category`,`Languages`],queryKey:[`questions`,e],fetchPage:t=>q.bank.findQuestions({filter:e,pageToken:t}),rowsOf:e=>e.questions,empty:`No question fits this search.`,children:e=>[g5(e),vb(e.content),lb(e.content.category),Object.keys(e.content.wordings).sort().join(`, `)]})]})]})}var b5=()=>to(`question`);function x5(){return D(x,{children:[D(X,{title:`A new question`,about:`It goes into play at once.`}),D(`div`,{class:`card`,children:D(c6,{submitLabel:`Add the question`,action:async e=>{let{question:t}=await q.bank.addQuestion({content:_b(e),why:e(`why`)});e6(`questions`,t.questionId)},children:[D(hb,{}),D(l6,{})]})})]})}function S5({id:e}){return D(d6,{query:j({queryKey:[`question`,e],queryFn:()=>q.bank.getQuestion({questionId:e})}),children:({question:t,versions:n,reports:r})=>{let{content:i,version:a,retired:o,measuredDifficulty:s}=t;return D(x,{children:[D(X,{title:T3(i?.wordings)?.text??`Question`,about:D(x,{children:[D(Q,{tone:o?`bad`:`good`,children:o?`Retired`:`In play`}),` Version`,` `,a,` · players find it `,J(hg,s).toLowerCase()]}),children:a3(W.EDITOR)&&D(C5,{question:t})}),D(`div`,{class:`columns`,children:[D(Z,{title:`Wording`,children:a3(W.EDITOR)?D(c6,{submitLabel:`Save as a new version`,action:t=>q.bank.correctQuestion({questionId:e,version:a,content:_b(t,i),why:t(`why`)}).then(b5),children:[D(hb,{content:i}),D(l6,{})]},a):D(`fieldset`,{disabled:!0,children:[D(`legend`,{class:`quiet`,children:`An editor can change it, and so can a verdict on a case about it.`}),D(hb,{content:i})]})}),D(`div`,{children:[D(w5,{question:t}),D(Z,{title:`Open reports`,children:[!r.length&&D(`p`,{class:`quiet`,children:`None.`}),r.map(({complaint:e,comment:t,reportedAtMs:n})=>D(`div`,{class:`note`,children:[D(`small`,{children:[J(h4,e),`, `,D(n6,{ms:n})]}),t&&D(`p`,{children:t})]}))]}),D(Z,{title:`Versions`,children:n.toReversed().map(T5)})]})]})]})}})}function C5({question:{questionId:e,retired:t}}){return t?D(u6,{label:`Put back into play`,explanation:`New matches may ask it again.`,action:t=>q.bank.restoreQuestion({questionId:e,why:t}),onDone:b5},`restore`):D(x,{children:[D(u6,{label:`Approve`,explanation:`The question is fine as it is. Its reports are closed, and it leaves the review list.`,action:t=>q.bank.approveQuestion({questionId:e,why:t}),onDone:b5}),D(u6,{label:`Retire`,explanation:`No new match will ask it. It can be put back later.`,action:t=>q.bank.retireQuestion({questionId:e,why:t}),onDone:b5})]})}function w5({question:{content:e,votes:t,answers:n}}){let r=n?T3(e?.wordings)?.options??[]:[];return D(Z,{title:`How players answer`,children:[D(`p`,{class:`quiet`,children:[b3(n,`answer`),` counted.`]}),r.map((r,i)=>D(`label`,{class:`vote`,children:[D(`span`,{children:[D(`bdi`,{children:r}),` `,i===e?.key.value&&D(Q,{tone:`good`,children:`Marked right`})]}),t[i]??0,D(`meter`,{max:n,value:t[i]??0})]}))]})}function T5({version:e,content:t,staffId:n,why:r,createdAtMs:i}){return D(`div`,{class:`note`,children:[D(`small`,{children:[`Version `,e,`, `,_3(i),`,`,` `,n?D(x6,{id:n}):`the starter bank`,n&&`: ${r}`]}),D(`p`,{children:[D(`bdi`,{children:T3(t?.wordings)?.text}),` `,D(`strong`,{dir:`auto`,children:vb(t)})]})]})}function E5({query:e}){return D(x,{children:[D(X,{title:`Search`,about:`For “${e}”`}),S3(e)&&D(Z,{title:`Matches`,children:D(Tx,{matchId:e})}),a3(W.SUPPORT)?D(Z,{title:`Players`,children:D(f6,{label:`Players`,columns:[`Name`,`Email`,`Friend code`,`Last seen`,`Standing`],queryKey:[`players`,e],fetchPage:t=>q.moderation.findPlayers({query:e,pageToken:t}),rowsOf:e=>e.players,empty:`No player has this email, friend code or id, and no name starts like this.`,children:({account:e,lastSeenAtMs:t,ban:n})=>[D(`a`,{href:Y(`players`,e.playerId),children:e.name}),e.email||`—`,e.friendCode,D(n6,{ms:t}),n?D(Q,{tone:`bad`,children:`Banned`}):`In good standing`]})}):!S3(e)&&D(`p`,{class:`empty`,children:`Your role can search only for a match's whole id.`})]})}function e7(){let[e,t]=E(!1);return D(`main`,{class:`sign-in`,children:[D(`p`,{class:`brand`,children:so.name}),D(`div`,{class:`card`,children:[e?D(c6,{submitLabel:`Set password and sign in`,action:e=>q.sessions.setStaffPassword({code:e(`code`),newPassword:e(`new`)}),children:[D(X,{title:`Choose your password`,about:`An administrator gives you a code, which works once.`}),D($,{label:`One-time code`,children:D(`input`,{name:`code`,required:!0,autocomplete:`one-time-code`})}),D(n7,{})]},`code`):D(c6,{submitLabel:`Sign in`,action:e=>r3.signIn(e(`email`),e(`password`)),children:[D(X,{title:`Staff sign-in`}),D($,{label:`Email`,children:D(`input`,{name:`email`,type:`email`,required:!0,autocomplete:`username`})}),D($,{label:`Password`,children:D(`input`,{name:`password`,type:`password`,required:!0,autocomplete:`current-password`})})]},`password`),D(`button`,{class:`link`,onClick:()=>t(!e),children:e?`I have a password`:`I have a one-time code`})]})]})}function t7(){let[e,t]=E(!1);return D(`div`,{class:`narrow`,children:[D(X,{title:`Your password`,about:`Changing it signs you out everywhere else.`}),D(`div`,{class:`card`,children:e?D(`p`,{role:`status`,children:`Your password is changed.`}):D(c6,{submitLabel:`Change password`,action:async e=>{await q.sessions.changeStaffPassword({oldPassword:e(`old`),newPassword:e(`new`)}),t(!0)},children:[D($,{label:`Current password`,children:D(`input`,{name:`old`,type:`password`,required:!0,autocomplete:`current-password`})}),D(n7,{})]})})]})}function n7(){return D($,{label:`New password`,hint:`At least 12 characters.`,children:D(`input`,{name:`new`,type:`password`,required:!0,minLength:12,maxLength:128,autocomplete:`new-password`})})}var r7=[{path:`cases`,label:`Disputes`,roles:[W.SUPPORT]},{path:`matches`,label:`Matches`,roles:[W.SUPPORT,W.OPERATOR]},{path:`reports`,label:`Reported players`,roles:[W.SUPPORT]},{path:`questions`,label:`Questions`,roles:[W.EDITOR]},{path:`audit`,label:`Audit trail`,roles:[W.SUPPORT,W.OPERATOR]}];function i7({path:e}){return D(ya,{location:e,children:[D(M,{path:`/cases/question/:id`,children:({id:e})=>D(r8,{about:`question`,id:e})}),D(M,{path:`/cases/outage/:id`,children:({id:e})=>D(r8,{about:`outage`,id:e})}),D(M,{path:`/cases/:part?`,children:({part:e=``})=>S3(e)?D(vx,{id:e}):D(t8,{shelf:e})}),D(M,{path:`/matches`,component:wx}),D(M,{path:`/matches/:id`,children:({id:e})=>D(Ex,{id:e})}),D(M,{path:`/players/:id`,children:({id:e})=>D(u5,{id:e})}),D(M,{path:`/reports/:list?`,children:({list:e})=>D(o5,{closed:e===`closed`})}),D(M,{path:`/questions`,component:_5}),D(M,{path:`/questions/new`,component:x5}),D(M,{path:`/questions/bank`,component:y5}),D(M,{path:`/questions/:id`,children:({id:e})=>D(S5,{id:e})}),D(M,{path:`/audit`,component:C6}),D(M,{path:`/search/:text?`,children:D(E5,{query:a7(e)})}),D(M,{path:`/password`,component:t7}),D(M,{children:D(X,{title:`No such page`,about:`Choose a section above.`})})]})}function a7(e){let t=e.split(`/`)[2]??``;try{return decodeURIComponent(t)}catch{return t}}function o7(){return D(`form`,{role:`search`,onSubmit:e=>{e.preventDefault(),e6(`search`,String(new FormData(e.currentTarget).get(`query`)).trim()),e.currentTarget.reset()},children:D(`input`,{type:`search`,name:`query`,required:!0,"aria-label":`Find a player or a match`,placeholder:`Name, email, friend code or match id`})})}(function(e,t){let n=y(ha,{hook:Ea,children:y(e,{})});ye(y(Tt,{client:eo},n),document.getElementById(t))})(function(){let[e]=Ea();if(!i3.value)return D(e7,{});let t=r7.filter(({roles:e})=>a3(...e)),n=e.split(`/`)[1]||t[0]?.path;return D(x,{children:[D(`header`,{class:`top-bar`,children:[D(`span`,{class:`brand`,children:so.name}),D(`nav`,{"aria-label":`Sections`,children:t.map(({path:e,label:t})=>D(`a`,{href:Y(e),"aria-current":e===n?`page`:void 0,children:t}))}),a3(W.SUPPORT,W.OPERATOR)&&D(o7,{}),D(`a`,{href:Y(`password`),title:`Change your password`,children:i3.value.name}),D(s6,{action:()=>r3.signOut(),children:`Sign out`})]}),D(`main`,{children:D(i7,{path:e===`/`?`/${n}`:e})},i3.value.staffId+e)]})},`console`);