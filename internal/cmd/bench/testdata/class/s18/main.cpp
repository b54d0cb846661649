#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
typedef pair<int,int> pii;
struct node{ int x,y,d; set<pii> e,r; };
int dx[8]={1,1,1,0,0,-1,-1,-1}, dy[8]={1,0,-1,1,-1,1,0,-1};
bool vis[9][8];
int sg(int v){ return v>0?1:v<0?-1:0; }

int main(){
    int T; cin>>T;
    while(T--){
        node s; s.d=0;
        rep(i,9) rep(j,8){
            char c; cin>>c;
            if(c=='S') s.x=i,s.y=j;
            if(c=='E') s.e.insert({i,j});
            if(c=='#') s.r.insert({i,j});
        }
        memset(vis,0,sizeof vis);
        vis[s.x][s.y]=1;
        queue<node> q; q.push(s);
        bool ans=0;
        while(q.size()){
            node u=q.front(); q.pop();
            if(u.e.empty()){ ans=1; break; }
            if(u.d==9) continue;
            rep(k,8){
                node v{u.x+dx[k],u.y+dy[k],u.d+1,{},u.r};
                if(v.x<0||v.x>8||v.y<0||v.y>7||vis[v.x][v.y]||u.r.count({v.x,v.y})) continue;
                map<pii,int> m;
                for(pii p:u.e) m[{p.first+sg(v.x-p.first),p.second+sg(v.y-p.second)}]++;
                if(m.count({v.x,v.y})) continue;
                for(auto &p:m){
                    if(p.second>1) v.r.insert(p.first);
                    else if(!u.r.count(p.first)) v.e.insert(p.first);
                }
                vis[v.x][v.y]=1;
                q.push(v);
            }
        }
        cout<<(ans?"I'm the king of the Seven Seas!":"Oh no! I'm a dead man!")<<'\n';
    }
}
